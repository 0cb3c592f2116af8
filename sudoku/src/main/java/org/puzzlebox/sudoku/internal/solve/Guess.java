package org.puzzlebox.sudoku.internal.solve;

import java.util.stream.IntStream;

/**
 * Chooses where a stuck {@link Frame} is split: among the cells with the fewest candidates, at the one with the most
 * open peers. That takes less than half the guesses that the first such cell does.
 *
 * <p>A set of a stack's cells is one word, in which bit {@code 10 × band + 3 × row + column} is a cell's <em>place</em>.
 */
final class Guess {
    /** By place: a cell's box and column in its own stack in the low half, and its row in any stack in the high half. */
    private static final long[] PEERS = IntStream.range(0, 32)
            .mapToLong(place ->
                    Integer.toUnsignedLong((511 << (place / 10 * 10)) | ((0b1001001 << (place % 10 % 3)) * Frame.ONES))
                            | (7L << (32 + place - place % 10 % 3)))
            .toArray();

    private Guess() {}

    /** Writes the open cells of each stack, and then those of them that have at most so many candidates. */
    private static void survey(int[] frames, int at, int most, int[] survey) {
        for (int stack = 0; stack < 3; stack++) {
            int open = 0;
            int more = 0;
            for (int i = at + 9 * stack; i < at + 9 * stack + 9; i++) {
                int rest = frames[i] & (frames[i] - Frame.ONES);
                open = (open | ((rest + Frame.ALL) & Frame.GUARDS)) >>> 1;
                // Within a field, adding ALL subtracts one, so this drops the lowest candidate.
                rest &= rest + Frame.ALL;
                for (int dropped = 2; dropped < most; dropped++) {
                    rest &= rest + Frame.ALL;
                }
                more = (more | ((rest + Frame.ALL) & Frame.GUARDS)) >>> 1;
            }
            survey[stack] = open;
            survey[3 + stack] = open ^ more;
        }
    }

    /**
     * Returns the cell at which to split a frame, as 32 × stack + place.
     * @param fewest no open cell has fewer candidates
     * @param survey six words to work in
     */
    static int cell(int[] frames, int at, int fewest, int[] survey) {
        int most = fewest;
        do {
            survey(frames, at, most++, survey);
        } while ((survey[3] | survey[4] | survey[5]) == 0);
        return choose(survey);
    }

    /** Takes the lowest candidate from a frame's cell, and returns its bit. That is one half of the split. */
    static int exclude(int[] frames, int at, int cell) {
        int stack = at + 9 * (cell >>> 5);
        int place = cell & 31;
        int all = frames[stack + place % 10];
        int candidates = all & (511 << (place - place % 10));
        int guess = Integer.lowestOneBit(candidates);
        int rest = candidates ^ guess;
        clear(frames, stack, 1, (rest & (rest - 1)) == 0 ? rest : 0);
        frames[stack + place % 10] = all ^ guess;
        return guess;
    }

    /** Makes the other half: gives the cell that candidate, in a stack whose words are so far apart. */
    static void place(int[] words, int stack, int stride, int cell, int guess) {
        int place = cell & 31;
        int at = stack + place % 10 * stride;
        clear(words, stack, stride, guess);
        words[at] = (words[at] & ~(511 << (place - place % 10))) | guess;
    }

    /** One loop takes all three stacks, since its end is hard to predict. */
    private static int choose(int[] survey) {
        int best = 0;
        int left = survey[0];
        int middle = survey[1];
        int right = survey[2];
        for (int a = survey[3], b = survey[4], c = survey[5]; (a | b | c) != 0; a &= a - 1, b &= b - 1, c &= c - 1) {
            best = Math.max(best, rate(a, 0, left, middle, right));
            best = Math.max(best, Math.max(rate(b, 1, middle, right, left), rate(c, 2, right, left, middle)));
        }
        return best & 127;
    }

    /** Rates the first of a stack's cells, with the choice in the low bits; 0 if there is none. */
    private static int rate(int cells, int stack, int open, int second, int third) {
        int place = Integer.numberOfTrailingZeros(cells) & 31;
        long peers = PEERS[place];
        int count =
                Long.bitCount(peers & (open | ((long) second << 32))) + Integer.bitCount((int) (peers >>> 32) & third);
        return ((count << 7) | (stack << 5) | place) & (-cells >> 31);
    }

    /** Takes a digit from all cells of a box. */
    private static void clear(int[] words, int at, int stride, int digit) {
        words[at] &= ~digit;
        words[at + stride] &= ~digit;
        words[at + 2 * stride] &= ~digit;
        words[at + 3 * stride] &= ~digit;
        words[at + 4 * stride] &= ~digit;
        words[at + 5 * stride] &= ~digit;
        words[at + 6 * stride] &= ~digit;
        words[at + 7 * stride] &= ~digit;
        words[at + 8 * stride] &= ~digit;
    }
}
