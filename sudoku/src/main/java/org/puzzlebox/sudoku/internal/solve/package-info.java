/** The solvers of {@code sudoku} and {@code sudoku-count}. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.sudoku.internal.solve;

import org.jspecify.annotations.NullMarked;
