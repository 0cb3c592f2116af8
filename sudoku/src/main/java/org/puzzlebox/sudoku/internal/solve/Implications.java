package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The state of {@link Learning}: which literals hold, in what order and why, and all that follows from them.
 *
 * <p>Literal {@code 2c} says that candidate {@code c} is in, and {@code 2c + 1} that it is out. A <em>reason</em> is a
 * {@linkplain Clauses clause}, or {@code ~x} for a clause of two whose other literal is {@code x}, or {@link #NONE}.
 */
final class Implications {
    static final int NONE = 0;

    final Clauses clauses;

    /** By literal: 1 if it holds, -1 if it fails, and 0 if it is free. */
    final byte[] values;

    /** The literals that hold, in order. */
    final int[] trail;

    int size;
    int level;

    /** By level: where its literals start. The first is a guess. */
    final int[] levelStart;

    // By candidate.
    final int[] levelOf;
    final int[] reasons;

    /** After a conflict: a literal that fails, and that the conflict's reason implies or includes. */
    int failed;

    private final int[] constraintsOf;
    private final int[][] members;

    /** By literal: those that it implies by itself. They are found when it first holds, which many never do. */
    private final int[] @Nullable [] implied;

    // Room for findImplied: its results, and by candidate, one more than the last literal that had it as a rival.
    private final int[] found;
    private final int[] lastRival;

    private int impliedUpTo;
    private int watchedUpTo;

    /** Takes a cover, and its members. Every constraint must have some. */
    Implications(ExactCover cover, int[][] members) {
        clauses = new Clauses(2 * cover.candidates);
        values = new byte[2 * cover.candidates];
        trail = new int[cover.candidates + 1];
        levelStart = new int[cover.candidates + 2];
        levelOf = new int[cover.candidates];
        reasons = new int[cover.candidates];
        implied = new int[values.length][];
        this.members = members;
        constraintsOf = cover.constraintsOf;
        lastRival = new int[cover.candidates];
        found = new int[cover.candidates];
        for (int[] constraint : members) {
            for (int i = 0; i < constraint.length; i++) {
                found[i] = 2 * constraint[i];
            }
            if (constraint.length > 2) {
                var unused = clauses.add(found, constraint.length, true);
            } else if (constraint.length == 1 && values[found[0]] == 0) {
                set(found[0], NONE);
            }
        }
    }

    /** Being in puts all rivals out, and being out puts an only rival in. */
    private int[] findImplied(int literal) {
        int candidate = literal >>> 1;
        int count = 0;
        lastRival[candidate] = literal + 1;
        for (int i = 4 * candidate; i < 4 * candidate + 4; i++) {
            int[] rivals = members[constraintsOf[i]];
            for (int k = 0; k < rivals.length && (literal % 2 == 0 || rivals.length == 2); k++) {
                if (lastRival[rivals[k]] != literal + 1) {
                    lastRival[rivals[k]] = literal + 1;
                    found[count++] = 2 * rivals[k] + 1 - literal % 2;
                }
            }
        }
        int[] others = Arrays.copyOf(found, count);
        implied[literal] = others;
        return others;
    }

    void guess(int literal) {
        levelStart[++level] = size;
        set(literal, NONE);
    }

    /** Makes a free literal hold. */
    void set(int literal, int reason) {
        values[literal] = 1;
        values[literal ^ 1] = -1;
        levelOf[literal >>> 1] = level;
        reasons[literal >>> 1] = reason;
        trail[size++] = literal;
    }

    /** Frees all that was set above a level. */
    void backTo(int target) {
        if (target < level) {
            for (int i = levelStart[target + 1]; i < size; i++) {
                values[trail[i]] = 0;
                values[trail[i] ^ 1] = 0;
            }
            size = impliedUpTo = watchedUpTo = levelStart[target + 1];
            level = target;
        }
    }

    /** Sets all that follows, by the short reasons first. Returns the reason of a conflict, or {@link #NONE}. */
    int propagate() {
        int conflict = NONE;
        while (conflict == NONE && watchedUpTo < size) {
            conflict = impliedUpTo < size ? imply(trail[impliedUpTo++]) : visit(trail[watchedUpTo++] ^ 1);
        }
        return conflict;
    }

    /** Whether a literal is free can't be foreseen, so the free ones are first gathered with no branch. */
    private int imply(int literal) {
        int[] known = implied[literal];
        int[] others = known != null ? known : findImplied(literal);
        int end = size;
        int any = 0;
        for (int other : others) {
            int value = values[other];
            trail[end] = other;
            end += ~value & 1;
            any |= value;
        }
        for (int i = 0; any < 0 && i < others.length; i++) {
            if (values[others[i]] < 0) {
                failed = others[i];
                return ~(literal ^ 1);
            }
        }
        while (size < end) {
            set(trail[size], ~(literal ^ 1));
        }
        return NONE;
    }

    /** Has each clause that watches a literal that now fails watch another, or else set its last one. */
    private int visit(int literal) {
        int[] words = clauses.words;
        int[] watches = clauses.watches[literal];
        int end = clauses.watched[literal];
        int conflict = NONE;
        for (int i = 0; i < end && conflict == NONE; i += 2) {
            if (values[watches[i]] > 0) {
                continue;
            }
            int clause = watches[i + 1];
            int first = clause + Clauses.HEAD;
            int other = words[first] ^ words[first + 1] ^ literal;
            watches[i] = other;
            if (values[other] > 0) {
                continue;
            }
            int next = first + 2;
            int last = first + words[clause];
            while (next < last && values[words[next]] < 0) {
                next++;
            }
            if (next == last && values[other] == 0) {
                set(other, clause);
            } else if (next == last) {
                failed = other;
                conflict = clause;
            } else if (values[words[next]] > 0) {
                watches[i] = words[next];
            } else {
                words[first] = other;
                words[first + 1] = words[next];
                words[next] = literal;
                clauses.watch(words[first + 1], other, clause);
                end -= 2;
                watches[i] = watches[end];
                watches[i + 1] = watches[end + 1];
                i -= 2;
            }
        }
        clauses.watched[literal] = end;
        return conflict;
    }
}
