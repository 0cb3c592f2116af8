/** Runs one solver under limits, in this JVM or in a child. */
@NullMarked
package org.puzzlebox.checker.internal.run;

import org.jspecify.annotations.NullMarked;
