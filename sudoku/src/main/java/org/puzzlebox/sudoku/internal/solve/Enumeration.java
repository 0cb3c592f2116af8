package org.puzzlebox.sudoku.internal.solve;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlebox.sudoku.Grid;

/**
 * Lists the solutions of a grid of any size, by plain clause learning. It is also the way out of 9×9 grids that trap
 * guessing. Seeded grids are made from its first solution, so <b>the order of its choices must never change</b>:
 * tuning belongs in {@link Learning}.
 *
 * <p>Each dead end is traced back to its first unique implication point and kept as a clause, as in GRASP and Chaff.
 * The next guess goes to the candidate that took part in most recent dead ends. After a solution the latest guess is
 * reversed, and no jump or restart goes above it, so every solution comes once in bounded memory (Gebser, Kaufmann,
 * Neumann and Schaub's enumeration).
 */
public final class Enumeration {
    private static final int RESTART_UNIT = 64;
    private static final int MAX_CLAUSES = 30_000;
    private static final double DECAY = 0.95;

    /** A learned clause, and how many levels it spanned: the fewer, the more useful. */
    private static final class Learned {
        final int spread;
        final int[] clause;

        Learned(int spread, int[] clause) {
            this.spread = spread;
            this.clause = clause;
        }
    }

    private final ExactCover cover;
    private final Trail trail;
    private final double[] activity;
    private final boolean[] seen;
    private final int[] scratch;
    private final List<Learned> learned = new ArrayList<>();
    private double bump = 1;
    private int clauseLimit = 2000;
    private long conflicts;
    private long nextRestart = RESTART_UNIT;
    private int restarts;
    /** Levels up to this one hold reversed guesses, which only {@link #reverseGuess} may undo. */
    private int floor;

    private long found;
    private boolean exhausted;

    private Enumeration(ExactCover cover) {
        this.cover = cover;
        trail = new Trail(cover);
        activity = new double[cover.candidates];
        seen = new boolean[cover.candidates];
        scratch = new int[cover.candidates + 1];
        for (int constraint = 0; constraint < cover.constraints; constraint++) {
            exhausted |= trail.takeLast(constraint) != null;
        }
    }

    /** Counts solutions, up to a limit. */
    public static Tally search(Grid grid, long limit) {
        Enumeration search = ExactCover.of(grid).map(Enumeration::new).orElse(null);
        if (search == null || !search.advance()) {
            return new Tally(0, null);
        }
        Grid first = search.solution();
        boolean more = true;
        while (more && search.found < limit) {
            more = search.advance();
        }
        return new Tally(search.found, first);
    }

    /** Returns whether some solution does not have this digit in this empty cell. */
    static boolean canAvoid(Grid grid, int cell, int digit) {
        Enumeration search = ExactCover.of(grid).map(Enumeration::new).orElse(null);
        if (search == null) {
            return false;
        }
        int literal = 2 * search.cover.candidate(cell, digit);
        if (literal >= 0 && search.trail.isFree(literal)) {
            search.trail.set(literal ^ 1, null);
        }
        return (literal < 0 || !search.trail.holds(literal)) && search.advance();
    }

    /** Returns the solutions, each found when it is asked for. */
    public static Stream<Grid> solutions(Grid grid) {
        return ExactCover.of(grid)
                .filter(cover -> new Matchings(cover).refute(candidate -> false).isEmpty())
                .map(Enumeration::new)
                .map(search ->
                        Stream.generate(search::advance).takeWhile(more -> more).map(more -> search.solution()))
                // An iterator keeps the search on one thread at a time even if the stream is made parallel.
                .map(stream -> Streams.stream(stream.iterator()))
                .orElseGet(Stream::empty);
    }

    private Grid solution() {
        return cover.solution(candidate -> trail.holds(2 * candidate));
    }

    /** Goes on to the next solution, and returns whether there is one. */
    private boolean advance() {
        if (found > 0) {
            reverseGuess();
        }
        while (!exhausted) {
            Algorithm.checkInterrupt(found);
            int[] conflict = trail.propagate();
            if (conflict != null && trail.level == floor) {
                reverseGuess();
            } else if (conflict != null) {
                learn(conflict);
            } else if (conflicts >= nextRestart) {
                restart();
            } else if (!guess()) {
                found++;
                return true;
            }
        }
        return false;
    }

    private void reverseGuess() {
        exhausted |= trail.level == 0;
        if (!exhausted) {
            int guess = trail.literals[trail.levelStart[trail.level]];
            floor = trail.level - 1;
            trail.backTo(floor);
            trail.set(guess ^ 1, null);
        }
    }

    /** Puts in the most active free candidate; failing that, one of the tightest constraint. */
    private boolean guess() {
        int tightest = -1;
        for (int constraint = 0, fewest = Trail.MET; constraint < trail.open.length && fewest > 2; constraint++) {
            if (trail.open[constraint] < fewest) {
                tightest = constraint;
                fewest = trail.open[constraint];
            }
        }
        if (tightest < 0) {
            return false;
        }
        int best = -1;
        for (int literal : trail.constraints[tightest]) {
            best = best < 0 && trail.isFree(literal) ? literal >>> 1 : best;
        }
        for (int candidate = 0; candidate < activity.length && conflicts > 0; candidate++) {
            if (activity[candidate] > activity[best] && trail.isFree(2 * candidate)) {
                best = candidate;
            }
        }
        trail.decide(2 * best);
        return true;
    }

    /** Resolves the conflict until one literal of this level is left, jumps back, and sets that literal's opposite. */
    private void learn(int[] conflict) {
        conflicts++;
        int length = 1;
        int pending = 0;
        int at = trail.size;
        int pivot = -1;
        for (int[] clause = conflict; ; clause = requireNonNull(trail.reason(pivot))) {
            for (int literal : clause) {
                int candidate = literal >>> 1;
                if (candidate != pivot && !seen[candidate] && trail.levelOf[candidate] > 0) {
                    seen[candidate] = true;
                    activity[candidate] += bump;
                    if (trail.levelOf[candidate] == trail.level) {
                        pending++;
                    } else {
                        scratch[length++] = literal;
                    }
                }
            }
            do {
                pivot = trail.literals[--at] >>> 1;
            } while (!seen[pivot]);
            seen[pivot] = false;
            if (--pending == 0) {
                break;
            }
        }
        scratch[0] = trail.literals[at] ^ 1;
        assertClause(shortened(length));
        decay();
    }

    /** Drops the literals that the others imply, and clears the marks. */
    private int[] shortened(int length) {
        int[] clause = new int[length];
        int kept = 0;
        for (int i = 0; i < length; i++) {
            if (i == 0 || !isImplied(scratch[i] >>> 1, 2)) {
                clause[kept++] = scratch[i];
            }
        }
        for (int i = 1; i < length; i++) {
            seen[scratch[i] >>> 1] = false;
        }
        return Arrays.copyOf(clause, kept);
    }

    private boolean isImplied(int candidate, int depth) {
        int[] reason = trail.reason(candidate);
        if (reason == null) {
            return false;
        }
        for (int literal : reason) {
            int other = literal >>> 1;
            if (other != candidate
                    && !seen[other]
                    && trail.levelOf[other] > 0
                    && (depth == 0 || !isImplied(other, depth - 1))) {
                return false;
            }
        }
        return true;
    }

    private void assertClause(int[] clause) {
        BitSet levels = new BitSet();
        for (int i = 1; i < clause.length; i++) {
            levels.set(trail.levelOf[clause[i] >>> 1]);
            if (trail.levelOf[clause[i] >>> 1] > trail.levelOf[clause[1] >>> 1]) {
                int latest = clause[i];
                clause[i] = clause[1];
                clause[1] = latest;
            }
        }
        trail.backTo(Math.max(floor, levels.length() - 1));
        trail.set(clause[0], clause);
        if (clause.length > 1) {
            trail.watch(clause);
            learned.add(new Learned(levels.cardinality(), clause));
        }
        if (learned.size() > clauseLimit) {
            forgetHalf();
        }
    }

    private void forgetHalf() {
        Collections.reverse(learned);
        learned.sort(Comparator.comparingInt(each -> each.spread));
        learned.subList(learned.size() / 2, learned.size()).clear();
        clauseLimit = Math.min(MAX_CLAUSES, clauseLimit + 300);
        trail.unwatchAll();
        learned.forEach(each -> trail.watch(each.clause));
    }

    private void decay() {
        bump /= DECAY;
        if (bump > 1e100) {
            Arrays.setAll(activity, i -> activity[i] / bump);
            bump = 1;
        }
    }

    /** The intervals follow the ruler sequence 1, 2, 1, 4, 1, 2, 1, 8, so that long runs do get their turn. */
    private void restart() {
        trail.backTo(floor);
        nextRestart = conflicts + (long) RESTART_UNIT * Integer.lowestOneBit(++restarts);
    }
}
