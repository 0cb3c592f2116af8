package org.puzzlebox.sudoku.internal.solve;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The state of {@link Enumeration}: which candidates are in or out, in what order and why, and all that follows from that.
 *
 * <p>Literal {@code 2c} says that candidate {@code c} is in, and {@code 2c + 1} that it is out. A <em>clause</em> is an
 * array of literals of which one must hold. The constraints are applied directly; learned clauses are watched through
 * their first two literals.
 */
final class Trail {
    private static final byte HOLDS = 1;
    private static final byte FAILS = -1;

    /** By constraint: the clause that one of its candidates is in. */
    final int[][] constraints;
    /** By constraint: how many candidates are not out, plus {@link #MET} once one is in. */
    final int[] open;

    static final int MET = 1 << 8;

    final int[] literals;
    int size;
    int level;
    /** By level: where its literals start. The first is a decision. */
    final int[] levelStart;
    /** By candidate: the level at which it was set. */
    final int[] levelOf;

    private final int[] constraintsOf;
    private final byte[] values;
    /** By candidate: the clause that forced it, unless a rival's being in did, which is then in {@link #rivals}. */
    private final int[] @Nullable [] reasons;

    private final int[] rivals;
    private final int[] @Nullable [] @Nullable [] watchers;
    private final int[] watcherCounts;
    private int propagated;

    Trail(ExactCover cover) {
        constraintsOf = cover.constraintsOf;
        open = new int[cover.constraints];
        constraints = cover.members();
        for (int constraint = 0; constraint < open.length; constraint++) {
            int[] members = constraints[constraint];
            Arrays.setAll(members, i -> 2 * members[i]);
            open[constraint] = members.length;
        }
        literals = new int[cover.candidates];
        levelStart = new int[cover.candidates + 2];
        levelOf = new int[cover.candidates];
        values = new byte[2 * cover.candidates];
        reasons = new int[cover.candidates][];
        rivals = new int[cover.candidates];
        watchers = new int[2 * cover.candidates][][];
        watcherCounts = new int[2 * cover.candidates];
    }

    boolean holds(int literal) {
        return values[literal] == HOLDS;
    }

    boolean isFree(int literal) {
        return values[literal] == 0;
    }

    void decide(int literal) {
        levelStart[++level] = size;
        set(literal, null);
    }

    /** Makes a free literal hold. */
    void set(int literal, int @Nullable [] reason) {
        int candidate = literal >>> 1;
        values[literal] = HOLDS;
        values[literal ^ 1] = FAILS;
        levelOf[candidate] = level;
        reasons[candidate] = reason;
        rivals[candidate] = -1;
        literals[size++] = literal;
        count(candidate, (literal & 1) == 0 ? MET : -1);
    }

    private void count(int candidate, int change) {
        open[constraintsOf[4 * candidate]] += change;
        open[constraintsOf[4 * candidate + 1]] += change;
        open[constraintsOf[4 * candidate + 2]] += change;
        open[constraintsOf[4 * candidate + 3]] += change;
    }

    /** Returns the clause that forced a candidate, or null if none did. */
    int @Nullable [] reason(int candidate) {
        return rivals[candidate] < 0 ? reasons[candidate] : new int[] {rivals[candidate] ^ 1};
    }

    /** Frees all that was set above a level. */
    void backTo(int target) {
        if (target < level) {
            while (size > levelStart[target + 1]) {
                int literal = literals[--size];
                values[literal] = values[literal ^ 1] = 0;
                count(literal >>> 1, (literal & 1) == 0 ? -MET : 1);
            }
            propagated = size;
            level = target;
        }
    }

    /** Sets all that follows, and returns a clause that fails, or null. */
    int @Nullable [] propagate() {
        int[] conflict = null;
        while (conflict == null && propagated < size) {
            int literal = literals[propagated++];
            for (int i = 0; i < 4 && conflict == null; i++) {
                int constraint = constraintsOf[4 * (literal >>> 1) + i];
                conflict = (literal & 1) == 0 ? excludeRivals(literal, constraint) : takeLast(constraint);
            }
            if (conflict == null && watcherCounts[literal ^ 1] > 0) {
                conflict = visitWatchers(literal ^ 1);
            }
        }
        return conflict;
    }

    private int @Nullable [] excludeRivals(int literal, int constraint) {
        for (int rival : constraints[constraint]) {
            if (isFree(rival)) {
                set(rival ^ 1, null);
                rivals[rival >>> 1] = literal;
            } else if (rival != literal && holds(rival)) {
                return new int[] {literal ^ 1, rival ^ 1};
            }
        }
        return null;
    }

    /** Puts in a constraint's only candidate, and returns its clause if it has none. */
    int @Nullable [] takeLast(int constraint) {
        if (open[constraint] == 1) {
            for (int literal : constraints[constraint]) {
                if (isFree(literal)) {
                    set(literal, constraints[constraint]);
                }
            }
        }
        return open[constraint] == 0 ? constraints[constraint] : null;
    }

    private int @Nullable [] visitWatchers(int failed) {
        int[] @Nullable [] clauses = requireNonNull(watchers[failed]);
        for (int i = watcherCounts[failed] - 1; i >= 0; i--) {
            int[] clause = requireNonNull(clauses[i]);
            int other = clause[0] ^ clause[1] ^ failed;
            if (holds(other)) {
                continue;
            }
            int next = 2;
            while (next < clause.length && values[clause[next]] == FAILS) {
                next++;
            }
            if (next < clause.length) {
                clause[0] = other;
                clause[1] = clause[next];
                clause[next] = failed;
                clauses[i] = clauses[--watcherCounts[failed]];
                watch(clause[1], clause);
            } else if (isFree(other)) {
                set(other, clause);
            } else {
                return clause;
            }
        }
        return null;
    }

    /** Starts to apply a learned clause of two or more literals. */
    void watch(int[] clause) {
        watch(clause[0], clause);
        watch(clause[1], clause);
    }

    private void watch(int literal, int[] clause) {
        int[] @Nullable [] clauses = watchers[literal];
        if (clauses == null || watcherCounts[literal] == clauses.length) {
            clauses = clauses == null ? new int[4][] : Arrays.copyOf(clauses, 2 * clauses.length);
            watchers[literal] = clauses;
        }
        clauses[watcherCounts[literal]++] = clause;
    }

    /** Stops applying all learned clauses. */
    void unwatchAll() {
        Arrays.fill(watchers, null);
        Arrays.fill(watcherCounts, 0);
    }
}
