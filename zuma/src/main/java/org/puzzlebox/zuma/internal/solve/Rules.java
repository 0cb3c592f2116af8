package org.puzzlebox.zuma.internal.solve;

import java.util.Arrays;

/** The rules of the game, on strings. */
public final class Rules {
    /** So many balls of a colour in a row vanish. */
    public static final int RUN = 3;

    private Rules() {}

    /** Returns a settled row after a move. */
    public static String play(String row, char ball, int at) {
        return settle(insert(row, ball, at));
    }

    /** Removes the leftmost run, again and again. */
    public static String settle(String row) {
        for (int start = firstRun(row); start >= 0; start = firstRun(row)) {
            row = cut(row, start, endOfRun(row, start));
        }
        return row;
    }

    /** Returns the balls without the one at an index. */
    public static String without(String balls, int index) {
        return cut(balls, index, index + 1);
    }

    /** Returns the balls in alphabetical order. */
    public static String sorted(String balls) {
        char[] letters = balls.toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }

    public static String insert(String row, char ball, int at) {
        return row.substring(0, at) + ball + row.substring(at);
    }

    public static String cut(String row, int from, int to) {
        return row.substring(0, from) + row.substring(to);
    }

    /** Returns where the leftmost run of three or more starts, or -1. */
    public static int firstRun(String row) {
        for (int i = 0; i + RUN <= row.length(); i++) {
            if (row.charAt(i) == row.charAt(i + 1) && row.charAt(i) == row.charAt(i + 2)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the index after the balls that have the colour of the one at {@code start}. */
    public static int endOfRun(String row, int start) {
        int end = start + 1;
        while (end < row.length() && row.charAt(end) == row.charAt(start)) {
            end++;
        }
        return end;
    }
}
