/** Runs one solver under limits. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.checker.internal.run;

import org.jspecify.annotations.NullMarked;
