/** The grids that checks and benchmarks use. */
@NullMarked
package org.puzzlebox.sudoku.internal.cases;

import org.jspecify.annotations.NullMarked;
