/** The layouts in which people keep Sudoku puzzles. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.sudoku.internal.read;

import org.jspecify.annotations.NullMarked;
