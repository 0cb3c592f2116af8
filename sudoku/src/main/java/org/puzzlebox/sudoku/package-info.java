/**
 * Sudoku from 4×4 to 25×25. {@link org.puzzlebox.sudoku.Sudoku} solves, counts, validates and rates grids.
 * {@link org.puzzlebox.sudoku.Recipe} makes puzzles. {@link org.puzzlebox.sudoku.Play} is a game with hints that can be
 * saved and restored.
 */
@NullMarked
package org.puzzlebox.sudoku;

import org.jspecify.annotations.NullMarked;
