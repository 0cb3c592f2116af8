package org.puzzlebox.sudoku.internal.solve;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The clauses of {@link Learning} in one array, each watched through its first two literals.
 *
 * <pre>
 *   length | spread | last use | literal | literal | ...
 * </pre>
 *
 * <p>A clause is known by its offset, which is never 0. Its <em>spread</em> is the number of levels that it spanned
 * when it was learned (Audemard and Simon's LBD): the fewer, the more useful.
 */
final class Clauses {
    static final int HEAD = 3;

    /** The spread of a clause that must never be forgotten. */
    static final int FOR_GOOD = 0;

    private static final int SPREAD = 1;
    private static final int LAST_USE = 2;

    /** A clause that has just been used counts as so many conflicts old. */
    private static final int YOUTH = 2000;

    int[] words = new int[1024];

    /** By literal: pairs of a literal that satisfies a clause, which often saves looking at it, and the clause. */
    final int[][] watches;

    /** By literal: how much of its watches is in use. */
    final int[] watched;

    /** The number of clauses that may be forgotten. */
    int learned;

    /** The number of conflicts so far, as a clock. */
    int now;

    private int end = 1;

    Clauses(int literals) {
        watches = new int[literals][];
        Arrays.fill(watches, new int[0]);
        watched = new int[literals];
    }

    /** Adds the first literals of an array, which are two or more, as a clause. */
    int add(int[] literals, int length, int spread) {
        int clause = end;
        end += HEAD + length;
        words = Ints.ensureCapacity(words, end, end);
        words[clause] = length;
        words[clause + SPREAD] = spread;
        use(clause);
        System.arraycopy(literals, 0, words, clause + HEAD, length);
        watch(literals[0], literals[1], clause);
        watch(literals[1], literals[0], clause);
        learned += spread == FOR_GOOD ? 0 : 1;
        return clause;
    }

    void use(int clause) {
        words[clause + LAST_USE] = now;
    }

    void watch(int literal, int satisfier, int clause) {
        int size = watched[literal];
        if (size == watches[literal].length) {
            watches[literal] = Arrays.copyOf(watches[literal], 2 * size + 8);
        }
        watches[literal][size] = satisfier;
        watches[literal][size + 1] = clause;
        watched[literal] = size + 2;
    }

    /** Forgets the less useful half, and all that these values, which hold for good and imply no more, have settled. */
    void forgetHalf(byte[] values) {
        int[] old = Arrays.copyOf(words, end);
        int[] all = IntStream.iterate(1, at -> at < old.length, at -> at + HEAD + old[at])
                .toArray();
        long[] ranks =
                Arrays.stream(all).mapToLong(at -> rank(old, at)).sorted().toArray();
        long worstKept = ranks[all.length - 1 - learned / 2];
        Arrays.fill(watched, 0);
        end = 1;
        learned = 0;
        int[] free = new int[values.length];
        for (int clause : all) {
            int length = 0;
            boolean dropped = rank(old, clause) > worstKept;
            for (int at = clause + HEAD; at < clause + HEAD + old[clause] && !dropped; at++) {
                dropped = values[old[at]] > 0;
                free[length] = old[at];
                length += values[old[at]] == 0 ? 1 : 0;
            }
            if (!dropped) {
                int moved = add(free, length, old[clause + SPREAD]);
                words[moved + LAST_USE] = old[clause + LAST_USE];
            }
        }
    }

    private long rank(int[] old, int clause) {
        long spread = old[clause + SPREAD];
        return ((long) (now - old[clause + LAST_USE]) + YOUTH) * spread * spread;
    }
}
