/** Solves 9×9 puzzles as people do, step by step, and rates them by the hardest step on Sudoku Explainer's scale. */
@NullMarked
package org.puzzlebox.sudoku.internal.logic;

import org.jspecify.annotations.NullMarked;
