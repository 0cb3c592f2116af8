package org.puzzlebox.sudoku;

/**
 * The answer to {@code sudoku-canonical}. Two grids are one puzzle in disguise just if their forms are equal.
 *
 * @param form the least grid, with blanks lowest, over all 3,359,232 arrangements and all names for the digits
 * @param automorphisms how many of the arrangements give it: 1 for a grid with no symmetry
 */
public record Canonical(Grid form, long automorphisms) {}
