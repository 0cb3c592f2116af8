package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;

/** Turns a dead end of {@link Learning} into a short clause, and keeps score of the candidates that had a part in it. */
final class Analysis {
    private static final double DECAY = 0.995;
    private static final double OUT_WEIGHT = 0.33;
    private static final int MAX_DEPTH = 20;
    private static final int NO_CAUSE = -1;

    // What is known of a candidate during one analysis.
    private static final byte MET = 1;
    private static final byte IMPLIED = 2;
    private static final byte NEEDED = 3;

    /** By candidate: its part in the dead ends, of which later ones weigh more. */
    final double[] activity;

    /** The clause that was last made. Its first literal is the only one of its level. */
    final int[] clause;

    int length;

    private final Implications state;
    private final byte[] marks;
    private final int[] marked;
    private int markCount;

    /** By level: how many literals of the clause it has. */
    private final int[] literalsOf;

    /** By candidate: the number of the last shrinking that came by it. */
    private final long[] tracedIn;

    private long shrinkings;
    private int pending;
    private long levels;
    private double bump = 1;

    Analysis(Implications state) {
        int candidates = state.reasons.length;
        this.state = state;
        activity = new double[candidates];
        clause = new int[candidates + 1];
        marks = new byte[candidates];
        marked = new int[candidates];
        literalsOf = new int[candidates + 1];
        tracedIn = new long[candidates];
    }

    /** Resolves a conflict of the current level until one literal of that level is left: its first unique implication point. */
    void resolve(int conflict) {
        length = 1;
        pending = 0;
        meet(state.failed);
        int at = state.size;
        for (int reason = conflict; ; reason = state.reasons[state.trail[at] >>> 1]) {
            meetAll(reason);
            do {
                at--;
            } while (marks[state.trail[at] >>> 1] == 0);
            if (--pending == 0) {
                break;
            }
        }
        clause[0] = state.trail[at] ^ 1;
        dropImplied();
        shrink();
        while (markCount > 0) {
            marks[marked[--markCount]] = 0;
        }
        decay();
    }

    private void meetAll(int reason) {
        if (reason < 0) {
            meet(~reason);
            return;
        }
        state.clauses.use(reason);
        int[] words = state.clauses.words;
        for (int at = reason + Clauses.HEAD, end = at + words[reason]; at < end; at++) {
            meet(words[at]);
        }
    }

    private void meet(int literal) {
        int candidate = literal >>> 1;
        if (marks[candidate] == 0 && state.levelOf[candidate] > 0) {
            mark(candidate, MET);
            // Guesses put candidates in, so it counts for more that one was in.
            activity[candidate] += (literal & 1) == 0 ? bump * OUT_WEIGHT : bump;
            if (state.levelOf[candidate] == state.level) {
                pending++;
            } else {
                clause[length++] = literal;
            }
        }
    }

    private void mark(int candidate, byte mark) {
        marks[candidate] = mark;
        marked[markCount++] = candidate;
    }

    /** Drops the literals that fail only because others of the clause do (Sörensson and Biere's minimising). */
    private void dropImplied() {
        levels = 0;
        for (int i = 1; i < length; i++) {
            levels |= 1L << state.levelOf[clause[i] >>> 1];
        }
        int kept = 1;
        for (int i = 1; i < length; i++) {
            if (!follows(clause[i] >>> 1, 0)) {
                clause[kept++] = clause[i];
            }
        }
        length = kept;
    }

    private boolean follows(int candidate, int depth) {
        int reason = state.reasons[candidate];
        if (reason <= 0) {
            return reason < 0 && isCovered(~reason >>> 1, depth);
        }
        int[] words = state.clauses.words;
        for (int at = reason + Clauses.HEAD, end = at + words[reason]; at < end; at++) {
            if (words[at] >>> 1 != candidate && !isCovered(words[at] >>> 1, depth)) {
                return false;
            }
        }
        return true;
    }

    private boolean isCovered(int candidate, int depth) {
        if (marks[candidate] == 0 && state.levelOf[candidate] > 0) {
            boolean mayFollow = depth < MAX_DEPTH && ((levels >>> state.levelOf[candidate]) & 1) != 0;
            mark(candidate, mayFollow && follows(candidate, depth + 1) ? IMPLIED : NEEDED);
        }
        return marks[candidate] != NEEDED;
    }

    /**
     * Replaces the clause's literals of one level by a single literal that makes them all fail, where there is one. That is
     * common, since one digit puts out many candidates. The method is Fleury and Biere's shrinking.
     */
    private void shrink() {
        shrinkings++;
        for (int i = 1; i < length; i++) {
            int candidate = clause[i] >>> 1;
            tracedIn[candidate] = shrinkings;
            literalsOf[state.levelOf[candidate]]++;
        }
        int kept = 1;
        for (int i = 1; i < length; i++) {
            int level = state.levelOf[clause[i] >>> 1];
            int count = literalsOf[level];
            int cause = count > 1 ? commonCause(level, count) : NO_CAUSE;
            if (count > 0) {
                clause[kept++] = cause == NO_CAUSE ? clause[i] : cause;
            }
            // The level's other literals are dropped if they have a cause, and else each stands for itself.
            literalsOf[level] = count > 0 && cause == NO_CAUSE ? 1 : 0;
        }
        length = kept;
        Arrays.fill(literalsOf, 0, state.level, 0);
    }

    /** Traces so many literals back through their level until one is left, unless they depend on more than the clause. */
    private int commonCause(int level, int count) {
        int open = count;
        for (int at = state.levelStart[level + 1] - 1; ; at--) {
            int candidate = state.trail[at] >>> 1;
            if (tracedIn[candidate] != shrinkings) {
                continue;
            } else if (--open == 0) {
                return state.trail[at] ^ 1;
            }
            int reason = state.reasons[candidate];
            if (reason < 0) {
                // A clause of two takes effect at once, so both of its literals have the same level.
                open += trace(~reason >>> 1);
                continue;
            }
            int[] words = state.clauses.words;
            for (int i = reason + Clauses.HEAD, end = i + words[reason]; i < end; i++) {
                int other = words[i] >>> 1;
                if (state.levelOf[other] == level) {
                    open += trace(other);
                } else if (!isCovered(other, 0)) {
                    return NO_CAUSE;
                }
            }
        }
    }

    /** Returns 1 if the candidate is new to this shrinking, and else 0. */
    private int trace(int candidate) {
        int added = tracedIn[candidate] == shrinkings ? 0 : 1;
        tracedIn[candidate] = shrinkings;
        return added;
    }

    private void decay() {
        bump /= DECAY;
        if (bump > 1e100) {
            Arrays.setAll(activity, i -> Math.max(activity[i] / bump, 1e-100));
            bump = 1;
        }
    }
}
