package org.puzzlebox.sudoku.internal.solve;

import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/**
 * The candidates of a 9×9 grid in 30 words, at some offset of an array. {@link Bands} and {@link Lanes} share it.
 *
 * <p>A word holds one cell of each band: those at the same place in the three boxes of a stack. Word
 * {@code 9 × stack + 3 × row + column} is for that row and column of the boxes. Word {@code 27 + stack} has the digits
 * that are settled in each of the stack's boxes, and have been taken from the other cells there.
 *
 * <pre>
 *   bit 29  28 ....... 20  19  18 ....... 10   9   8 ........ 0
 *     guard  digits 9..1  guard  digits 9..1  guard  digits 9..1
 *         bottom band         middle band          top band
 * </pre>
 *
 * <p>Adding {@link #ALL} carries into the guard of each field that is not empty, which tests three cells at once.
 */
final class Frame {
    static final int SETTLED = 27;
    static final int WORDS = 30;

    static final int ONES = 1 | (1 << 10) | (1 << 20);
    static final int ALL = 511 * ONES;
    static final int GUARDS = ONES << 9;

    private Frame() {}

    /** Returns all nine bits of each field whose guard is set. */
    static int spread(int guards) {
        return guards - (guards >>> 9);
    }

    // The nine words of a stack are written out below. C2 sets up so short a loop for longer than it runs.

    /** Fills a frame at offset 0 from digits in reading order, and returns false if two clash in a box. */
    static boolean load(byte[] cells, int[] frame) {
        return (loadStack(cells, frame, 0) | loadStack(cells, frame, 1) | loadStack(cells, frame, 2)) == 0;
    }

    private static int loadStack(byte[] cells, int[] frame, int stack) {
        int cell = 3 * stack;
        int c0 = clues(cells, cell);
        int c1 = clues(cells, cell + 1);
        int c2 = clues(cells, cell + 2);
        int c3 = clues(cells, cell + 9);
        int c4 = clues(cells, cell + 10);
        int c5 = clues(cells, cell + 11);
        int c6 = clues(cells, cell + 18);
        int c7 = clues(cells, cell + 19);
        int c8 = clues(cells, cell + 20);
        int given = c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8;
        int rest = ALL ^ given;
        int at = 9 * stack;
        frame[at] = orElse(c0, rest);
        frame[at + 1] = orElse(c1, rest);
        frame[at + 2] = orElse(c2, rest);
        frame[at + 3] = orElse(c3, rest);
        frame[at + 4] = orElse(c4, rest);
        frame[at + 5] = orElse(c5, rest);
        frame[at + 6] = orElse(c6, rest);
        frame[at + 7] = orElse(c7, rest);
        frame[at + 8] = orElse(c8, rest);
        frame[SETTLED + stack] = given;
        return given ^ (c0 + c1 + c2 + c3 + c4 + c5 + c6 + c7 + c8);
    }

    private static int clues(byte[] cells, int cell) {
        return (((1 << cells[cell]) | (0x400 << cells[cell + 27]) | (0x100000 << cells[cell + 54])) >>> 1) & ALL;
    }

    /** Fills the empty fields of a word from another. */
    private static int orElse(int word, int other) {
        return word | (other & ~spread((word + ALL) & GUARDS));
    }

    /** Takes a digit from the candidates of a cell, in a frame at offset 0. */
    static void forbid(int[] frame, int cell, int digit) {
        frame[cell % 9 / 3 * 9 + cell / 9 % 3 * 3 + cell % 3] &= ~(1 << (cell / 27 * 10 + digit - 1));
    }

    /** Returns the grid of a solved frame. */
    static Grid solution(int[] frames, int at) {
        byte[] cells = new byte[81];
        for (int stack = 0; stack < 3; stack++) {
            writeRow(cells, 3 * stack, frames, at + 9 * stack);
            writeRow(cells, 3 * stack + 9, frames, at + 9 * stack + 3);
            writeRow(cells, 3 * stack + 18, frames, at + 9 * stack + 6);
        }
        return Shared.adopt(Shape.CLASSIC, cells);
    }

    private static void writeRow(byte[] cells, int cell, int[] frames, int at) {
        write(cells, cell, frames[at]);
        write(cells, cell + 1, frames[at + 1]);
        write(cells, cell + 2, frames[at + 2]);
    }

    private static void write(byte[] cells, int cell, int word) {
        cells[cell] = (byte) Integer.numberOfTrailingZeros(word << 1);
        cells[cell + 27] = (byte) Integer.numberOfTrailingZeros(word >>> 9);
        cells[cell + 54] = (byte) Integer.numberOfTrailingZeros(word >>> 19);
    }
}
