/** Makes seeded grids and puzzles. */
@NullMarked
package org.puzzlebox.sudoku.internal.generate;

import org.jspecify.annotations.NullMarked;
