package org.puzzlebox.sudoku.internal.logic;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlebox.sudoku.Chain;

/**
 * Why a step holds. It is only made for a hint.
 *
 * @param candidates those of the pattern, each as cell × 9 + digit
 * @param premise the start of a sentence, which the step's effect completes
 * @param chains the proof, if the technique uses chains
 */
record Reason(IntStream candidates, String premise, List<Chain> chains) {
    Reason(IntStream candidates, String premise) {
        this(candidates, premise, List.of());
    }
}
