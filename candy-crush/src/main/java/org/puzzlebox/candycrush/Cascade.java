package org.puzzlebox.candycrush;

import java.util.List;

/**
 * All that happened to a board until it settled: enough to animate it.
 *
 * @param result the board after the last round
 */
public record Cascade(List<Round> rounds, CandyBoard result) {
    /** Copies the rounds. */
    public Cascade {
        rounds = List.copyOf(rounds);
    }

    /** Returns how many candies were removed in all. */
    public int removed() {
        return rounds.stream().mapToInt(round -> round.removed().size()).sum();
    }

    /**
     * One round, whose parts happen in this order.
     *
     * @param removed the cells of the runs, in reading order
     * @param falls column by column from the bottom up, so each goes to a cell that is empty by then
     * @param added the refill's candies, in the same order
     */
    public record Round(List<Cell> removed, List<Fall> falls, List<Added> added) {
        /** Copies the lists. */
        public Round {
            removed = List.copyOf(removed);
            falls = List.copyOf(falls);
            added = List.copyOf(added);
        }
    }

    /** A candy moves down its column. */
    public record Fall(Cell from, Cell to) {}

    /** A new candy fills an empty cell. */
    public record Added(Cell cell, int candy) {}
}
