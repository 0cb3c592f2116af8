/** Finds the least of all the grids that are one puzzle in disguise. */
@NullMarked
package org.puzzlebox.sudoku.internal.canonical;

import org.jspecify.annotations.NullMarked;
