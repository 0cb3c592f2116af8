package org.puzzlebox.zuma.internal;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** Searches that go wrong as public solutions do. Each is right on most boards. */
enum WeakSearch {
    NEVER_SPLITS_A_PAIR,
    SPLITS_ONLY_ON_THE_FIRST_MOVE,
    SPLITS_ONLY_ONCE,
    IGNORES_COLOURS_NOT_IN_THE_FIRST_ROW,
    IGNORES_COLOURS_NOT_IN_THE_ROW,
    FORGETS_THE_HAND,
    FORGETS_THE_HAND_AND_GOES_BACKWARDS,
    POSTPONES_CASCADES,
    CASCADES_ONLY_TWICE;

    private record State(String row, String hand, int splits) {}

    /** Returns this search's answer, where that is at most {@code most}; otherwise -1. */
    int steps(ZumaBoard board, int most) {
        if (this == POSTPONES_CASCADES) {
            int steps = postponing(board.row(), board.hand());
            return steps > most ? -1 : steps;
        }
        Set<Object> seen = new HashSet<>();
        List<State> level = List.of(new State(board.row(), Rules.sorted(board.hand()), 0));
        for (int depth = 1; depth <= most; depth++) {
            List<State> next = new ArrayList<>();
            for (State state : level) {
                for (State child : children(board, state, depth)) {
                    if (child.row().isEmpty()) {
                        return depth;
                    }
                    if (seen.add(name().startsWith("FORGETS") ? child.row() : child)) {
                        next.add(child);
                    }
                }
            }
            level = next;
        }
        return -1;
    }

    private List<State> children(ZumaBoard board, State state, int depth) {
        List<State> children = new ArrayList<>();
        String row = state.row();
        for (int held = 0; held < state.hand().length(); held = Rules.endOfRun(state.hand(), held)) {
            char ball = state.hand().charAt(held);
            boolean maySplit = switch (this) {
                case NEVER_SPLITS_A_PAIR -> false;
                case SPLITS_ONLY_ON_THE_FIRST_MOVE -> depth == 1;
                case SPLITS_ONLY_ONCE -> state.splits() == 0;
                case IGNORES_COLOURS_NOT_IN_THE_FIRST_ROW -> board.row().indexOf(ball) >= 0;
                case IGNORES_COLOURS_NOT_IN_THE_ROW -> row.indexOf(ball) >= 0;
                default -> true;
            };
            for (int at = 0; at < row.length(); at++) {
                boolean inPair = at > 0 && row.charAt(at - 1) == row.charAt(at);
                boolean splits = inPair && row.charAt(at) != ball;
                if (splits ? maySplit : !inPair && row.charAt(at) == ball) {
                    int count = this == SPLITS_ONLY_ONCE && splits ? 1 : state.splits();
                    children.add(new State(play(row, ball, at), Rules.without(state.hand(), held), count));
                }
            }
        }
        return this == FORGETS_THE_HAND_AND_GOES_BACKWARDS ? Lists.reverse(children) : children;
    }

    private String play(String row, char ball, int at) {
        String played = Rules.insert(row, ball, at);
        for (int left = this == CASCADES_ONLY_TWICE ? 3 : 99; left > 0 && Rules.firstRun(played) >= 0; left--) {
            int start = Rules.firstRun(played);
            played = Rules.cut(played, start, Rules.endOfRun(played, start));
        }
        return played;
    }

    /** Lets a run of three stand until it is convenient, and so finds plays that the rules forbid. */
    private static int postponing(String row, String hand) {
        int best = row.isEmpty() ? 0 : 99;
        for (int start = 0; start < row.length(); start = Rules.endOfRun(row, start)) {
            int end = Rules.endOfRun(row, start);
            String needed = row.substring(start, start + 1).repeat(Math.max(0, 3 - (end - start)));
            String sorted = Rules.sorted(hand);
            if (sorted.contains(needed)) {
                best = Math.min(
                        best,
                        needed.length() + postponing(Rules.cut(row, start, end), sorted.replaceFirst(needed, "")));
            }
        }
        return best;
    }

    /** Returns whether this search misses the right answer. */
    boolean failsOn(ZumaBoard board, int right) {
        if (right < 0) {
            // The others only make legal moves, so they can't clear what can't be cleared.
            return this == POSTPONES_CASCADES && steps(board, board.hand().length()) >= 0;
        }
        return steps(board, right) != right;
    }
}
