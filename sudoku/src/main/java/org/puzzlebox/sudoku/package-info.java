/** Sudoku of any size: validating, solving, counting and minimising. Start at {@link org.puzzlebox.sudoku.Sudoku}. */
@NullMarked
package org.puzzlebox.sudoku;

import org.jspecify.annotations.NullMarked;
