package org.puzzlebox.sudoku;

/**
 * A digit in a cell, such as a pencil mark that a {@link Hint} speaks of.
 *
 * @param row counted from 0 at the top
 * @param column counted from 0 at the left
 * @param digit from 1 to 9
 */
public record Candidate(int row, int column, int digit) {}
