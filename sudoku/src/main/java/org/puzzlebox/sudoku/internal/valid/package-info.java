/** The solvers of {@code sudoku-valid}. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.sudoku.internal.valid;

import org.jspecify.annotations.NullMarked;
