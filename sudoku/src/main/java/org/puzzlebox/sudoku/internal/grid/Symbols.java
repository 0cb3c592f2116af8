package org.puzzlebox.sudoku.internal.grid;

import java.util.Arrays;
import org.puzzlebox.TextOutput;
import org.puzzlebox.internal.text.EightBytes;

/**
 * How digits are written. An alphabet has the symbol of an empty cell, and then that of each digit from 1.
 */
public final class Symbols {
    /** Our own alphabet. */
    public static final String USUAL = ".123456789ABCDEFGHIJKLMNOP";

    private static final byte[] DIGITS = new byte[256];

    static {
        Arrays.fill(DIGITS, (byte) -1);
        for (byte digit = 0; digit < USUAL.length(); digit++) {
            DIGITS[USUAL.charAt(digit)] = digit;
            DIGITS[Character.toLowerCase(USUAL.charAt(digit))] = digit;
        }
        "0_*xX".chars().forEach(blank -> DIGITS[blank] = 0);
    }

    private Symbols() {}

    /** Returns the digit of a symbol in the usual alphabet, 0 for any usual kind of blank, or -1. */
    public static int digit(int symbol) {
        return symbol < DIGITS.length ? DIGITS[symbol] : -1;
    }

    /** Returns the usual symbol of a digit. */
    public static char symbol(int digit) {
        return USUAL.charAt(digit);
    }

    /** Returns some digits in an alphabet. */
    public static String line(byte[] digits, String alphabet) {
        TextOutput line = new TextOutput(digits.length);
        write(digits, alphabet, line);
        return line.toString();
    }

    /** Writes the same, for the cells of a whole grid. */
    public static void write(byte[] digits, String alphabet, TextOutput output) {
        int at = output.extend(digits.length);
        byte[] text = output.array();
        if (digits.length <= 81 && alphabet.equals(USUAL)) {
            for (int i = 0; i < digits.length; i += Long.BYTES) {
                int first = Math.min(i, digits.length - Long.BYTES);
                long word = EightBytes.get(digits, first);
                long filled = ((word + 15 * EightBytes.EACH) >>> 4) & EightBytes.EACH;
                EightBytes.set(text, at + first, word + '.' * EightBytes.EACH + ('0' - '.') * filled);
            }
        } else {
            for (int i = 0; i < digits.length; i++) {
                text[at + i] = (byte) alphabet.charAt(digits[i]);
            }
        }
    }

    /** Fills a 9×9 grid's digits from the text at an index, and returns whether that has only dots and decimals. */
    public static boolean readDecimal(byte[] text, int from, byte[] digits) {
        long faults = 0;
        for (int i = 0; i < digits.length; i += Long.BYTES) {
            int first = Math.min(i, digits.length - Long.BYTES);
            long word = EightBytes.get(text, from + first);
            // Bit 4 is set in a decimal, and not in a dot.
            long decimals = (word >>> 4) & EightBytes.EACH;
            long values = word & (15 * decimals);
            long again = values + '.' * EightBytes.EACH + ('0' - '.') * decimals;
            faults |= (word ^ again) | ((values + 6 * EightBytes.EACH) & (16 * EightBytes.EACH));
            EightBytes.set(digits, first, values);
        }
        return faults == 0;
    }
}
