package org.puzzlebox.sudoku.internal.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** How digits are written. */
public final class Symbols {
    private static final byte[] SYMBOLS = ".123456789ABCDEFGHIJKLMNOP".getBytes(ISO_8859_1);
    private static final byte[] DIGITS = new byte[256];

    static {
        Arrays.fill(DIGITS, (byte) -1);
        for (byte digit = 0; digit < SYMBOLS.length; digit++) {
            DIGITS[SYMBOLS[digit]] = digit;
            DIGITS[Character.toLowerCase(SYMBOLS[digit])] = digit;
        }
        "0_*xX".chars().forEach(blank -> DIGITS[blank] = 0);
    }

    private Symbols() {}

    /** Returns the digit of a symbol, 0 for any kind of blank, or -1. */
    public static int digit(int symbol) {
        return symbol < DIGITS.length ? DIGITS[symbol] : -1;
    }

    /** Returns the symbol of a digit. */
    public static char symbol(int digit) {
        return (char) SYMBOLS[digit];
    }

    /** Returns the symbols of some digits. */
    public static String line(byte[] digits) {
        byte[] symbols = new byte[digits.length];
        for (int i = 0; i < digits.length; i++) {
            symbols[i] = SYMBOLS[digits[i]];
        }
        return new String(symbols, ISO_8859_1);
    }
}
