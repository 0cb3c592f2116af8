package org.puzzlebox.sudoku.internal.logic;

import java.util.stream.IntStream;

/**
 * Why a step holds. It is only made for a hint.
 *
 * @param candidates those of the pattern, each as cell × 9 + digit
 * @param premise the start of a sentence, which the step's effect completes
 */
record Reason(IntStream candidates, String premise) {}
