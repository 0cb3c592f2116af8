/** The Sudoku puzzles: their judges, drawings and workloads. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.sudoku.internal;

import org.jspecify.annotations.NullMarked;
