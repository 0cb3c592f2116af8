package org.puzzlebox.sudoku;

/**
 * The form by which {@link Sudoku#canonical} finds duplicates. Two grids have equal forms exactly when one is the other
 * with its rows, columns and digits rearranged.
 *
 * @param form the least grid, with blanks lowest, over all 3,359,232 arrangements and all names for the digits
 * @param automorphisms how many of the arrangements give it: 1 for a grid with no symmetry
 */
public record Canonical(Grid form, long automorphisms) {}
