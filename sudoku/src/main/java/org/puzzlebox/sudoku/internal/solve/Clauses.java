package org.puzzlebox.sudoku.internal.solve;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The clauses of {@link Learning} in one array, each watched through its first two literals.
 *
 * <pre>
 *   length | for good | last use | literal | literal | ...
 * </pre>
 *
 * <p>A clause is known by its offset, which is never 0. Short clauses that were used lately are the ones to keep. On
 * Sudokus, the length tells more than the number of levels, by which most SAT solvers go.
 */
final class Clauses {
    static final int HEAD = 3;

    private static final int FOR_GOOD = 1;
    private static final int LAST_USE = 2;

    /** A clause that has just been used counts as so many conflicts old. */
    private static final int YOUTH = 50;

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

    /** Adds the first literals of an array, which are two or more, as a clause. One for good is never forgotten. */
    int add(int[] literals, int length, boolean forGood) {
        int clause = end;
        end += HEAD + length;
        words = Ints.ensureCapacity(words, end, end);
        words[clause] = length;
        words[clause + FOR_GOOD] = forGood ? 1 : 0;
        use(clause);
        System.arraycopy(literals, 0, words, clause + HEAD, length);
        watch(literals[0], literals[1], clause);
        watch(literals[1], literals[0], clause);
        learned += forGood ? 0 : 1;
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
        double[] ranks =
                Arrays.stream(all).mapToDouble(at -> rank(old, at)).sorted().toArray();
        double worstKept = ranks[all.length - 1 - learned / 2];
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
                int moved = add(free, length, old[clause + FOR_GOOD] != 0);
                words[moved + LAST_USE] = old[clause + LAST_USE];
            }
        }
    }

    private double rank(int[] old, int clause) {
        double age = now - old[clause + LAST_USE] + (double) YOUTH;
        double length = old[clause];
        return old[clause + FOR_GOOD] != 0 ? 0 : age * length * length * length;
    }
}
