package org.puzzlebox.checker.internal.search;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;

/** Where checks and searches get fresh boards. */
public final class RandomBoards {
    private static final ImmutableSet<String> USUAL = ImmutableSet.of("default", "leetcode");

    private RandomBoards() {}

    /** Returns the workloads that any solver of a puzzle should manage: the first, and LeetCode's. */
    public static <B extends Board> List<Workload<B>> usualWorkloads(Puzzle<B, ?> puzzle) {
        List<Workload<B>> all = puzzle.workloads();
        List<Workload<B>> usual =
                all.stream().filter(each -> USUAL.contains(each.name())).toList();
        return usual.isEmpty() ? all.stream().limit(1).toList() : usual;
    }

    /** Returns boards without end, from each workload in turn. */
    public static <B extends Board> Stream<B> of(List<Workload<B>> workloads, long seed) {
        List<Iterator<B>> sources =
                workloads.stream().map(each -> each.boards(seed).iterator()).toList();
        return Streams.stream(Iterators.cycle(sources)).map(Iterator::next);
    }
}
