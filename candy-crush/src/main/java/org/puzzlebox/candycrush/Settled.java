package org.puzzlebox.candycrush;

/**
 * The answer to {@code candy-crush}.
 *
 * @param board the board once it has no run
 * @param rounds how many rounds removed something
 * @param removed how many candies they removed
 */
public record Settled(CandyBoard board, int rounds, int removed) {}
