package org.puzzlebox.sudoku;

/** A digit, from 1, in a cell. Rows and columns count from 0. */
public record Candidate(int row, int column, int digit) {}
