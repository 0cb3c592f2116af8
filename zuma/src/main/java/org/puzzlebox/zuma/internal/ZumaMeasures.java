package org.puzzlebox.zuma.internal;

import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;
import org.puzzlebox.zuma.internal.solve.Rules;

/**
 * Measures a board by its shortest plays. Like the textbook search, it puts a ball only beside its like or inside a pair.
 *
 * <p>A solution with a fault may get round it by another shortest play. So a measure of the play is the least that any
 * shortest play has: "2 splits" means that no shortest play does with fewer. Boards that need a rare thing
 * are found from boards that allow it, so for those the most that any shortest play has is a measure too.
 */
@SuppressWarnings("EnumOrdinal") // Every position has a value for each trait, and arrays keep that cheap.
final class ZumaMeasures {
    private static final int NEVER = 99;
    private static final int STEPS_FOR_A_MOVE = 20;

    /** A search that tries every ball at every place needs some seconds of Python for so many positions. */
    private static final int MOST_UNPRUNED = 800_000;

    /** What is counted along a play, either as a sum over its moves or as their highest value. */
    private enum Trait {
        CASCADE("runs in a cascade", false),
        RUN("balls in a run", false),
        ROW("balls in the longest row", false),
        PLACE("furthest place", false),
        SPLITS("splits", true),
        LAST_SPLIT("move of the last split", false),
        FOREIGN("balls of a colour that the first row lacks", true),
        ABSENT("balls of a colour that the row lacks", true),
        RIVALS("rows that a worse hand meets as early", true);

        final String label;
        final boolean summed;

        Trait(String label, boolean summed) {
            this.label = label;
            this.summed = summed;
        }

        int combine(int move, int rest) {
            return summed ? move + rest : Math.max(move, rest);
        }
    }

    /** A row with a sorted hand, and the shortest plays that clear it, if they are in time. */
    private static final class Position {
        final String row;
        final String hand;
        int fewest = NEVER;
        int shortestPlays;
        final List<Play> best = new ArrayList<>(0);

        @Nullable
        Range traits;

        Position(String row, String hand) {
            this.row = row;
            this.hand = hand;
        }
    }

    /** Each trait's least and highest value over some plays. */
    private static final class Range {
        final int[] least = new int[Trait.values().length];
        final int[] most = new int[Trait.values().length];
    }

    private record Play(char ball, int at, Position next) {}

    private final ZumaBoard board;
    private final Map<String, Map<String, Position>> byHandAndRow = new HashMap<>();

    /** How many balls a shortest play leaves in hand. */
    private final int spare;

    private ZumaMeasures(ZumaBoard board, int moves) {
        this.board = board;
        this.spare = board.hand().length() - moves;
    }

    static Map<String, Integer> of(ZumaBoard board) {
        Map<String, Integer> measures = new LinkedHashMap<>();
        measures.put("balls", board.row().length());
        measures.put("in hand", board.hand().length());
        if (board.row().length() > FindMinStep.MAX_ROW || board.hand().length() > FindMinStep.MAX_HAND) {
            return measures;
        }
        String row = Rules.settle(board.row());
        String hand = Rules.sorted(board.hand());
        int moves = new BoundedSolver().solve(board).steps();
        ZumaMeasures search = new ZumaMeasures(board, Math.max(0, moves));
        Position start = search.explore(row, hand);
        Range traits = search.traits(start);
        for (Trait trait : Trait.values()) {
            measures.put(trait.label, traits.least[trait.ordinal()]);
        }
        for (Trait trait : List.of(Trait.SPLITS, Trait.RIVALS)) {
            measures.put(trait.label + ", at most", traits.most[trait.ordinal()]);
        }
        measures.put("moves", Math.max(0, moves));
        measures.put("shortest plays", Math.min(start.shortestPlays, 4));
        measures.put(
                "moves saved if runs could wait",
                Math.max(0, (moves < 0 ? hand.length() + 1 : moves) - movesIfRunsCouldWait(row, hand)));
        measures.put("colours in the row", (int) row.chars().distinct().count());
        measures.put("colours in hand", (int) hand.chars().distinct().count());
        measures.put("binary digits of the steps", Long.SIZE - Long.numberOfLeadingZeros(steps(board)));
        return measures;
    }

    /**
     * Estimates the work of the textbook search when it meets every position once. The balls of each colour are spread
     * over the places that the first row has for them. A board that is too much for a search without pruning is over the
     * limit too.
     */
    static long steps(ZumaBoard board) {
        String row = board.row();
        String hand = Rules.sorted(board.hand());
        double moves = 1;
        double unpruned = 1;
        for (int held = 0; held < hand.length(); held = Rules.endOfRun(hand, held)) {
            int places = 1;
            for (int at = 0; at < row.length(); at++) {
                places += isWorthTrying(row, hand.charAt(held), at) ? 1 : 0;
            }
            int balls = Rules.endOfRun(hand, held) - held;
            moves *= IntMath.binomial(places + balls, balls);
            unpruned *= IntMath.binomial(row.length() + 1 + balls, balls);
        }
        return unpruned > MOST_UNPRUNED
                ? Long.MAX_VALUE
                : (long) (STEPS_FOR_A_MOVE * (row.length() + hand.length() * moves));
    }

    /** A ball goes before a run of its own colour, or inside a pair of another. */
    private static boolean isWorthTrying(String row, char ball, int at) {
        return (row.charAt(at) == ball) != isInPair(row, at);
    }

    private Position explore(String row, String hand) {
        Map<String, Position> byRow = byHandAndRow.computeIfAbsent(hand, unused -> new HashMap<>());
        Position known = byRow.get(row);
        if (known != null) {
            return known;
        }
        Position position = new Position(row, hand);
        byRow.put(row, position);
        if (row.isEmpty()) {
            position.fewest = 0;
            position.shortestPlays = 1;
            return position;
        }
        for (int held = 0; held < hand.length() && hand.length() > spare; held = Rules.endOfRun(hand, held)) {
            char ball = hand.charAt(held);
            String rest = Rules.without(hand, held);
            for (int at = 0; at < row.length(); at++) {
                if (isWorthTrying(row, ball, at)) {
                    String played = Rules.play(row, ball, at);
                    if (leastMoves(played) <= rest.length() - spare) {
                        note(position, new Play(ball, at, explore(played, rest)));
                    }
                }
            }
        }
        return position;
    }

    /** Each colour needs three balls, and one move clears a row only if its two ends vanish together. */
    private static int leastMoves(String row) {
        if (row.isEmpty()) {
            return 0;
        }
        int[] balls = new int['Z' - 'A' + 1];
        int lacking = 0;
        for (int i = 0; i < row.length(); i++) {
            int count = ++balls[row.charAt(i) - 'A'];
            lacking += count == 1 ? Rules.RUN - 1 : count <= Rules.RUN ? -1 : 0;
        }
        return Math.max(lacking, row.charAt(0) == row.charAt(row.length() - 1) ? 1 : 2);
    }

    private static boolean isInPair(String row, int at) {
        return at > 0 && at < row.length() && row.charAt(at - 1) == row.charAt(at);
    }

    private static void note(Position position, Play play) {
        Position next = play.next();
        if (next.fewest == NEVER) {
            return;
        }
        if (next.fewest + 1 < position.fewest) {
            position.fewest = next.fewest + 1;
            position.shortestPlays = 0;
            position.best.clear();
        }
        if (next.fewest + 1 == position.fewest) {
            position.shortestPlays += next.shortestPlays;
            position.best.add(play);
        }
    }

    private Range traits(Position position) {
        if (position.traits == null) {
            Range range = new Range();
            Arrays.fill(range.least, position.best.isEmpty() ? 0 : NEVER);
            for (Play play : position.best) {
                Range later = traits(play.next());
                for (Trait trait : Trait.values()) {
                    int i = trait.ordinal();
                    int now = value(trait, position, play);
                    range.least[i] = Math.min(range.least[i], trait.combine(now, later.least[i]));
                    range.most[i] = Math.max(range.most[i], trait.combine(now, later.most[i]));
                }
            }
            position.traits = range;
        }
        return position.traits;
    }

    private int value(Trait trait, Position position, Play play) {
        String row = position.row;
        boolean splits = isInPair(row, play.at());
        return switch (trait) {
            case CASCADE -> removedRuns(row, play).size();
            case RUN -> removedRuns(row, play).stream().reduce(0, Math::max);
            case ROW -> row.length() + 1;
            case PLACE -> play.at();
            case SPLITS -> splits ? 1 : 0;
            case LAST_SPLIT -> splits ? board.hand().length() - position.hand.length() + 1 : 0;
            case FOREIGN -> board.row().indexOf(play.ball()) < 0 ? 1 : 0;
            case ABSENT -> row.indexOf(play.ball()) < 0 ? 1 : 0;
            case RIVALS -> hasRival(play.next()) ? 1 : 0;
        };
    }

    /** Returns the length of each run that a move removes. */
    private static List<Integer> removedRuns(String before, Play play) {
        List<Integer> lengths = new ArrayList<>();
        String row = Rules.insert(before, play.ball(), play.at());
        for (int start = Rules.firstRun(row); start >= 0; start = Rules.firstRun(row)) {
            int end = Rules.endOfRun(row, start);
            lengths.add(end - start);
            row = Rules.cut(row, start, end);
        }
        return lengths;
    }

    /** A search that remembers rows and not hands takes a position for its rival. */
    private boolean hasRival(Position position) {
        return byHandAndRow.values().stream()
                .map(byRow -> byRow.get(position.row))
                .anyMatch(other -> other != null
                        && other.hand.length() >= position.hand.length()
                        && other.fewest - other.hand.length() > position.fewest - position.hand.length());
    }

    /** Lets a run of three stand until it is convenient, which the rules forbid. */
    private static int movesIfRunsCouldWait(String row, String hand) {
        int fewest = row.isEmpty() ? 0 : NEVER;
        for (int start = 0; start < row.length(); start = Rules.endOfRun(row, start)) {
            int end = Rules.endOfRun(row, start);
            int needed = Math.max(0, Rules.RUN - (end - start));
            int held = hand.indexOf(row.substring(start, start + 1).repeat(needed));
            if (held >= 0) {
                fewest = Math.min(
                        fewest,
                        needed
                                + movesIfRunsCouldWait(
                                        Rules.cut(row, start, end), Rules.cut(hand, held, held + needed)));
            }
        }
        return fewest;
    }
}
