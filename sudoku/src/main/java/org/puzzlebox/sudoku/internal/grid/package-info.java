/** What every part of the module knows of a grid: its geometry, its symbols and its cells. */
@NullMarked
package org.puzzlebox.sudoku.internal.grid;

import org.jspecify.annotations.NullMarked;
