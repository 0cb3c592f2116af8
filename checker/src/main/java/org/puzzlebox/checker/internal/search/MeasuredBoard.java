package org.puzzlebox.checker.internal.search;

import java.util.Map;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/**
 * A board with its {@linkplain Puzzle#measures measures}.
 *
 * @param steps the {@linkplain Puzzle#steps steps} of a textbook method, or 0 if they are not counted
 */
public record MeasuredBoard<B extends Board>(B board, Map<String, Integer> measures, long steps) {}
