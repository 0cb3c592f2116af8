package org.puzzlebox.sudoku.internal.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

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
        byte[] symbols = new byte[digits.length];
        for (int i = 0; i < digits.length; i++) {
            symbols[i] = (byte) alphabet.charAt(digits[i]);
        }
        return new String(symbols, ISO_8859_1);
    }
}
