/** A solution's source file, in each language. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.checker.internal.source;

import org.jspecify.annotations.NullMarked;
