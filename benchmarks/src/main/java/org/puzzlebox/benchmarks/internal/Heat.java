package org.puzzlebox.benchmarks.internal;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.benchmarks.internal.report.Race;
import org.puzzlebox.internal.Contestant;

/**
 * A race that is yet to be run.
 *
 * @param askedFor whether the user named these boards, so that even a LeetCode solution has to try them
 * @param passLimit the longest that one pass over the boards may take
 */
record Heat<B extends Board>(
        Race.Course course,
        Supplier<List<B>> boards,
        List<Contestant<B, ?>> field,
        boolean askedFor,
        Duration passLimit) {}
