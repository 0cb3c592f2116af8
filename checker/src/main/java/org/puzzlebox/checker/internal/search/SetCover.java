package org.puzzlebox.checker.internal.search;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.puzzlebox.Board;

/** Picks a few boards that are in many niches, by the greedy method for weighted set cover. */
final class SetCover<B extends Board> {
    /** A new value of one measure is worth so many new pairs of values. */
    private static final int VALUE_WEIGHT = 16;

    /** What each character of a board costs beyond the board's steps: it has to be stored, read, sent and judged. */
    private static final int STEPS_FOR_A_CHARACTER = 500;

    private final Set<Niche> covered = new HashSet<>();
    private final List<MeasuredBoard<B>> picked = new ArrayList<>();
    private long stepsLeft;

    private record Candidate<B extends Board>(MeasuredBoard<B> board, int index, double worth) {}

    private SetCover(long steps) {
        stepsLeft = steps;
    }

    /** Returns the extremes and the most telling other boards, within so many steps, and with the best value first. */
    static <B extends Board> List<MeasuredBoard<B>> of(Archive<B> archive, int mostBoards, long steps) {
        SetCover<B> choice = new SetCover<>(steps);
        archive.extremes().stream().limit(mostBoards).forEach(choice::pick);
        choice.pickFrom(archive.elites(), mostBoards);

        SetCover<B> order = new SetCover<>(Long.MAX_VALUE);
        order.pickFrom(choice.picked, mostBoards);
        // An extreme may share all its niches with other boards.
        choice.picked.removeAll(order.picked);
        choice.picked.forEach(order::pick);
        return order.picked;
    }

    private void pick(MeasuredBoard<B> board) {
        if (board.steps() <= stepsLeft) {
            stepsLeft -= board.steps();
            picked.add(board);
            covered.addAll(Niche.of(board.measures()));
        }
    }

    /** A board's worth only falls as others are picked, so it is worked out again only when the board is in the lead. */
    private void pickFrom(Collection<MeasuredBoard<B>> boards, int mostBoards) {
        Queue<Candidate<B>> queue = new PriorityQueue<>(Comparator.<Candidate<B>>comparingDouble(Candidate::worth)
                .reversed()
                .thenComparingInt(Candidate::index));
        boards.forEach(board -> queue.add(new Candidate<>(board, queue.size(), worth(board))));
        while (!queue.isEmpty() && picked.size() < mostBoards) {
            Candidate<B> leader = queue.remove();
            double worth = worth(leader.board());
            if (worth > 0 && worth < leader.worth()) {
                queue.add(new Candidate<>(leader.board(), leader.index(), worth));
            } else if (worth > 0) {
                pick(leader.board());
            }
        }
    }

    private double worth(MeasuredBoard<B> board) {
        double gain = 0;
        for (Niche niche : Niche.of(board.measures())) {
            gain += covered.contains(niche) ? 0 : niche instanceof Niche.Value ? VALUE_WEIGHT : 1;
        }
        return gain
                / (1.0
                        + board.steps()
                        + STEPS_FOR_A_CHARACTER * (long) board.board().toLine().length());
    }
}
