package org.puzzlebox.sudoku.internal.read;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.IntFunction;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;
import org.puzzlebox.text.Cells;

/**
 * Makes a grid of cells as they were written. The grid tells its own symbols.
 *
 * <p>A cell is its number if it was written as one, and otherwise {@link #SYMBOL} plus its character.
 */
final class Notation {
    static final int SYMBOL = 1 << 20;

    /** What stands for a cell that is neither a number nor one character. */
    static final int JUNK = SYMBOL + 0xFFFD;

    /** The cell of an empty field. */
    static final int EMPTY = SYMBOL + '.';

    private static final String HEX = ".0123456789ABCDEF";
    private static final String LETTERS = ".ABCDEFGHIJKLMNOPQRSTUVWXY";

    private Notation() {}

    static int cell(int symbol) {
        return symbol >= '0' && symbol <= '9' ? symbol - '0' : SYMBOL + symbol;
    }

    /** Reads a cell that stands by itself. */
    static int cell(String field) {
        if (field.length() <= 1 || Cells.isEmpty(field)) {
            return Cells.isEmpty(field) ? EMPTY : cell(field.charAt(0));
        }
        int number = Cells.wholeNumber(field);
        return number >= 0 && number < SYMBOL && (field.length() <= 3 || field.contains("."))
                ? number
                : field.matches("-1(\\.0+(e\\+0+)?)?|--") ? SYMBOL + '-' : field.equals("..") ? EMPTY : JUNK;
    }

    /** Returns the grid of a line's cells. */
    static Grid grid(int[] cells) {
        int side = (int) Math.round(Math.sqrt(cells.length));
        Shape shape = Shape.ofCells(cells.length)
                .orElseThrow(
                        () -> new BoardFormatException(
                                cells.length == 729
                                        ? Line.PENCIL_MARKS
                                        : "the grid has " + Plural.of(cells.length, "cell")
                                                + (side * side == cells.length && side > 9
                                                        ? ", which makes it " + side + "x" + side
                                                                + ", but the sizes are " + Shape.SIZES
                                                        : ", but a 9x9 grid has 81 (and other sizes 16, 36, 144, 256 or 625)")));
        return grid(shape, cells, cell -> new BoardFormatException(complaint("cell " + (cell + 1), side)));
    }

    static String complaint(String cell, int size) {
        return cell + " is neither a blank nor a digit from 1 to " + size;
    }

    /** Returns a grid, or throws the fault of the first cell that is none of its symbols. */
    static Grid grid(Shape shape, int[] cells, IntFunction<BoardFormatException> fault) {
        String alphabet = alphabet(cells, shape.size());
        int filler = filler(cells);
        byte[] digits = new byte[cells.length];
        for (int i = 0; i < cells.length; i++) {
            int digit = cells[i] == filler ? 0 : digit(cells[i], alphabet);
            if (digit < 0 || digit > shape.size()) {
                throw fault.apply(i);
            }
            digits[i] = (byte) digit;
        }
        return Shared.adopt(shape, digits, alphabet);
    }

    private static int digit(int cell, String alphabet) {
        if (cell < SYMBOL) {
            return alphabet.charAt(1) == '0' ? cell + 1 : cell;
        }
        int own = Math.max(
                alphabet.indexOf(Character.toUpperCase(cell - SYMBOL)),
                alphabet.indexOf(Character.toLowerCase(cell - SYMBOL)));
        return own >= 0 ? own : Symbols.digit(cell - SYMBOL) == 0 ? 0 : -1;
    }

    /** Any sign may be the blank, if it is the only kind of blank, or else the most common one. Two kinds are a slip. */
    private static int filler(int[] cells) {
        Multiset<Integer> signs = HashMultiset.create();
        for (int cell : cells) {
            if (cell > SYMBOL && cell != JUNK && !Character.isLetter(cell - SYMBOL)) {
                signs.add(cell);
            } else if (cell == 0 && cells.length != 256) {
                signs.add(EMPTY);
            }
        }
        return signs.isEmpty() ? EMPTY : Collections.max(signs.elementSet(), Comparator.comparingInt(signs::count));
    }

    /** Letters and hex are taken only where the usual symbols can't be meant. */
    private static String alphabet(int[] cells, int size) {
        int zeros = 0;
        int highestNumber = 0;
        int highestLetter = 0;
        boolean lower = false;
        for (int cell : cells) {
            int symbol = cell - SYMBOL;
            zeros += cell == 0 ? 1 : 0;
            highestNumber = Math.max(highestNumber, cell < SYMBOL ? cell : 0);
            if (symbol > 0 && symbol < 128 && Character.isLetter(symbol) && Symbols.digit(symbol) != 0) {
                highestLetter = Math.max(highestLetter, Character.toUpperCase(symbol) - 'A' + 1);
                lower = symbol >= 'a';
            }
        }
        String own = highestNumber == 0 && highestLetter > Math.max(0, size - 9)
                ? LETTERS.substring(0, size + 1)
                : size == 16 && zeros >= 1 && zeros <= 16 && highestNumber < 16 && highestLetter <= 6 ? HEX : "";
        return own.isEmpty() ? Symbols.USUAL : lower ? Ascii.toLowerCase(own) : own;
    }
}
