/** Plans boards, holds a solver's answers against the judge, and shrinks failures. */
@NullMarked
package org.puzzlebox.checker.internal.check;

import org.jspecify.annotations.NullMarked;
