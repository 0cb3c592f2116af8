/** Reads the user's own boards. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.checker.internal.input;

import org.jspecify.annotations.NullMarked;
