package org.puzzlebox.zuma.internal.solve;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.ZumaInterruptedException;

/** Tries every ball at every place, one move deeper each time, so the first clearing found is a shortest. */
final class ExhaustiveSearch {
    private final BiPredicate<String, String> isNew;
    private final Deque<Move> moves = new ArrayDeque<>();

    private ExhaustiveSearch(BiPredicate<String, String> isNew) {
        this.isNew = isNew;
    }

    /** Takes a source of memories, one for each depth, that say whether a row and a sorted hand are worth trying. */
    static Outcome solve(ZumaBoard board, Supplier<BiPredicate<String, String>> memory) {
        String row = Rules.settle(board.row());
        String hand = Rules.sorted(board.hand());
        for (int depth = 0; depth <= hand.length(); depth++) {
            ExhaustiveSearch search = new ExhaustiveSearch(memory.get());
            try {
                if (search.clears(row, hand, depth)) {
                    return new Outcome.Cleared(List.copyOf(search.moves));
                }
            } catch (SearchInterruptedException e) {
                throw new ZumaInterruptedException(depth, List.of());
            }
        }
        return new Outcome.Impossible();
    }

    /** Estimates from above how many rows a search without memory meets. */
    static double size(ZumaBoard board) {
        long colours = board.hand().chars().distinct().count();
        double rows = 1;
        for (int played = 0; played < board.hand().length(); played++) {
            rows *= (board.row().length() + played + 1.0)
                    * Math.min(colours, board.hand().length() - played);
        }
        return rows;
    }

    private boolean clears(String row, String hand, int depth) {
        if (row.isEmpty()) {
            return true;
        }
        if (depth == 0 || !isNew.test(row, hand)) {
            return false;
        }
        SearchInterruptedException.throwIfInterrupted();
        for (int held = 0; held < hand.length(); held = Rules.endOfRun(hand, held)) {
            char ball = hand.charAt(held);
            String rest = Rules.without(hand, held);
            for (int at = 0; at <= row.length(); at++) {
                if (clears(Rules.play(row, ball, at), rest, depth - 1)) {
                    moves.addFirst(new Move(ball, at));
                    return true;
                }
            }
        }
        return false;
    }
}
