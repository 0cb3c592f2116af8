package org.puzzlebox.candycrush;

import java.util.List;

/**
 * All that happened to a board until it settled: enough to animate it.
 *
 * @param rounds the rounds in order, and none if the board had no run
 * @param result the board after the last round
 */
public record Cascade(List<Round> rounds, CandyBoard result) {
    /** Makes a cascade with its own copy of the rounds. */
    public Cascade {
        rounds = List.copyOf(rounds);
    }

    /** Returns how many candies were removed in all. */
    public int removed() {
        return rounds.stream().mapToInt(round -> round.removed().size()).sum();
    }

    /** Returns the totals and the result. The rounds themselves would fill a screen. */
    @Override
    public String toString() {
        return "Cascade[rounds=" + rounds.size() + ", removed=" + removed() + ", result=" + result + "]";
    }

    /**
     * One round, whose parts happen in this order.
     *
     * @param removed the cells of the runs, in reading order
     * @param falls column by column from the bottom up, so each goes to a cell that is empty by then
     * @param added the refill's candies, in the same order
     */
    public record Round(List<Cell> removed, List<Fall> falls, List<Added> added) {
        /** Makes a round with its own copies of the lists. */
        public Round {
            removed = List.copyOf(removed);
            falls = List.copyOf(falls);
            added = List.copyOf(added);
        }
    }

    /**
     * The fall of one candy down its column.
     *
     * @param from where it was
     * @param to where it lands
     */
    public record Fall(Cell from, Cell to) {}

    /**
     * A new candy from the refill.
     *
     * @param cell the empty cell that it fills
     * @param candy its colour, from 1
     */
    public record Added(Cell cell, int candy) {}
}
