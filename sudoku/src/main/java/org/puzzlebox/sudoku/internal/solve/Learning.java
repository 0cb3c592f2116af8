package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;
import java.util.Optional;
import org.puzzlebox.sudoku.Grid;

/**
 * Conflict-driven clause learning, as in GRASP and Chaff, tuned for hard grids of any size.
 *
 * <p>Each dead end becomes a clause, and the next guess puts in the candidate that had most part in recent ones. It
 * restarts, forgets the clauses that have been of little use, and now and then looks for {@linkplain Matchings
 * pigeonholes}. A solution is shut out by one more clause, so a long count is left to {@link Enumeration}.
 */
final class Learning {
    private static final int MOST_SOLUTIONS = 1000;
    private static final int RESTART_UNIT = 100;
    private static final int FIRST_CLAUSES = 4000;
    private static final int MORE_CLAUSES = 60;
    private static final int MOST_CLAUSES = 50_000;

    /** The most conflicts between two looks for pigeonholes. */
    private static final int LONGEST_PAUSE = 256;

    private final ExactCover cover;
    private final Matchings matchings;
    private final Implications state;
    private final Clauses clauses;
    private final Analysis analysis;
    private int clauseLimit;
    private long conflicts;
    private long nextRestart = RESTART_UNIT;
    private int restarts;
    private long nextMatching = 1;
    private int pause = 1;

    private Learning(ExactCover cover, int clauseLimit) {
        int[][] constraints = cover.members();
        this.clauseLimit = clauseLimit;
        this.cover = cover;
        matchings = new Matchings(cover, constraints);
        state = new Implications(cover, constraints);
        clauses = state.clauses;
        analysis = new Analysis(state);
        // Until there are dead ends to go by, the candidates of tight constraints come first.
        for (int[] members : constraints) {
            for (int candidate : members) {
                analysis.activity[candidate] += 1e-3 / (members.length * members.length);
            }
        }
    }

    static Tally search(Grid grid, long limit) {
        return search(grid, limit, FIRST_CLAUSES);
    }

    /** Also takes how many clauses are learned before any is forgotten. */
    static Tally search(Grid grid, long limit, int clauseLimit) {
        // The tables cost more than an easy grid's search, so they are built only for what singles leave open.
        Grid rest = new Singles().fill(grid).orElse(null);
        if (rest == null || rest.clues() == rest.size() * rest.size()) {
            return new Tally(rest == null ? 0 : 1, rest);
        }
        ExactCover cover = ExactCover.of(rest).orElseThrow();
        Tally tally = new Learning(cover, clauseLimit).count(Math.min(limit, MOST_SOLUTIONS));
        return tally.count() == MOST_SOLUTIONS && limit > MOST_SOLUTIONS ? Enumeration.search(grid, limit) : tally;
    }

    private Tally count(long limit) {
        Grid first = null;
        long found = 0;
        while (true) {
            Algorithm.checkInterrupt(found);
            int conflict = state.propagate();
            if (conflict != Implications.NONE) {
                if (!learn(conflict)) {
                    break;
                }
            } else if (conflicts >= nextMatching) {
                if (!match()) {
                    break;
                }
            } else if (conflicts >= nextRestart || clauses.learned > clauseLimit) {
                restart();
            } else if (!guess()) {
                first = found == 0 ? cover.solution(candidate -> state.values[2 * candidate] > 0) : first;
                if (++found == limit || !shutOutSolution()) {
                    break;
                }
            }
        }
        return new Tally(found, first);
    }

    /** Puts in the most active free candidate. With so few candidates, a scan costs less than keeping a heap. */
    private boolean guess() {
        int best = -1;
        double most = -1;
        for (int candidate = 0; candidate < analysis.activity.length; candidate++) {
            if (analysis.activity[candidate] > most && state.values[2 * candidate] == 0) {
                best = candidate;
                most = analysis.activity[candidate];
            }
        }
        if (best >= 0) {
            state.guess(2 * best);
        }
        return best >= 0;
    }

    // Each of the next three returns false if there is no further solution.

    private boolean learn(int conflict) {
        if (state.level == 0) {
            return false;
        }
        clauses.now = (int) ++conflicts;
        analysis.resolve(conflict);
        return enforce(analysis.clause, analysis.length, false);
    }

    private boolean match() {
        Optional<int[]> exits = matchings.refute(candidate -> state.values[2 * candidate] < 0);
        pause = exits.isPresent() ? Math.max(1, pause / 2) : Math.min(2 * pause, LONGEST_PAUSE);
        nextMatching = conflicts + pause;
        return exits.map(out -> enforce(
                        Arrays.stream(out).map(candidate -> 2 * candidate).toArray(), out.length, false))
                .orElse(true);
    }

    private boolean shutOutSolution() {
        int[] guesses = new int[state.level];
        Arrays.setAll(guesses, i -> state.trail[state.levelStart[i + 1]] ^ 1);
        return enforce(guesses, guesses.length, true);
    }

    /** Adds a clause whose literals all fail, and jumps back to where it no longer does. Returns false if it always does. */
    private boolean enforce(int[] clause, int length, boolean forGood) {
        for (int i = 0; i < length; i++) {
            // The two latest literals go to the front.
            for (int front = 0; front < Math.min(i, 2); front++) {
                if (levelOf(clause[i]) > levelOf(clause[front])) {
                    int later = clause[i];
                    clause[i] = clause[front];
                    clause[front] = later;
                }
            }
        }
        int latest = length == 0 ? 0 : levelOf(clause[0]);
        int second = length <= 1 ? 0 : levelOf(clause[1]);
        if (latest == 0) {
            return false;
        }
        state.backTo(Math.min(second, latest - 1));
        int reason = length == 1 ? Implications.NONE : clauses.add(clause, length, forGood);
        if (second < latest) {
            state.set(clause[0], reason);
        }
        return true;
    }

    private int levelOf(int literal) {
        return state.levelOf[literal >>> 1];
    }

    /** The intervals follow the ruler sequence 1, 2, 1, 4, 1, 2, 1, 8, so that long runs do get their turn. */
    private void restart() {
        state.backTo(0);
        nextRestart = conflicts + (long) RESTART_UNIT * Integer.lowestOneBit(++restarts);
        if (clauses.learned > clauseLimit) {
            clauses.forgetHalf(state.values);
            clauseLimit = Math.min(MOST_CLAUSES, Math.max(clauseLimit, clauses.learned) + MORE_CLAUSES);
        }
    }
}
