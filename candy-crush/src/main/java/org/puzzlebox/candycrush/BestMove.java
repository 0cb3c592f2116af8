package org.puzzlebox.candycrush;

import java.util.Optional;

/**
 * The answer to {@code candy-crush-move}.
 *
 * @param swap the swap that removes most, unless none is legal
 * @param removed how many candies that swap removes, cascades included; 0 without one
 * @param result the board in the end
 */
public record BestMove(Optional<Swap> swap, int removed, CandyBoard result) {}
