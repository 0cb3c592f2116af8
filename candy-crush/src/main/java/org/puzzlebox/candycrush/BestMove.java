package org.puzzlebox.candycrush;

import java.util.Optional;

/**
 * The swap that removes the most candies, as {@link CandyCrush#bestMove} and {@code candy-crush-move} find it.
 *
 * @param swap the swap that removes most, unless none is legal
 * @param removed how many candies that swap removes, cascades included; 0 without one
 * @param result the board once it has settled after the swap
 */
public record BestMove(Optional<Swap> swap, int removed, CandyBoard result) {}
