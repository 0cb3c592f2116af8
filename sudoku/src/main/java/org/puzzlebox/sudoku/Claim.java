package org.puzzlebox.sudoku;

/**
 * One statement of a {@link Chain}: that a cell is a digit, or that it is not.
 *
 * @param candidate the cell and the digit
 * @param holds true if the cell is said to be the digit, and false if the digit is ruled out
 */
public record Claim(Candidate candidate, boolean holds) {
    /** Returns the claim that says the contrary of the same candidate. */
    public Claim opposite() {
        return new Claim(candidate, !holds);
    }

    /** Returns the claim for a player, who counts from 1, as in {@code r3c1 is not 7}. */
    @Override
    public String toString() {
        return "r" + (candidate.row() + 1) + "c" + (candidate.column() + 1) + (holds ? " is " : " is not ")
                + candidate.digit();
    }
}
