package org.puzzlebox.candycrush;

/**
 * A board after all its runs have been removed, as {@link CandyCrush#settle} and {@code candy-crush} give it.
 *
 * @param board the board once it has no run
 * @param rounds how many rounds removed something
 * @param removed how many candies they removed
 */
public record Settled(CandyBoard board, int rounds, int removed) {}
