package org.puzzlebox.cli.solutions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A correct solution to LeetCode 488, from which the tests derive flawed ones. */
public class RightZuma {
    private final Set<String> seen = new HashSet<>();

    public int findMinStep(String board, String hand) {
        char[] sorted = hand.toCharArray();
        Arrays.sort(sorted);
        List<String[]> level = List.<String[]>of(new String[] {board, new String(sorted)});
        for (int moves = 1; moves <= hand.length(); moves++) {
            List<String[]> next = new ArrayList<>();
            for (String[] state : level) {
                String row = state[0];
                for (int held = 0; held < state[1].length(); held++) {
                    char ball = state[1].charAt(held);
                    String rest = state[1].substring(0, held) + state[1].substring(held + 1);
                    for (int at = 0; at < row.length(); at++) {
                        boolean splits = at > 0 && row.charAt(at - 1) == row.charAt(at);
                        if (row.charAt(at) == ball || splits) {
                            String played = settle(row.substring(0, at) + ball + row.substring(at), 0);
                            if (played.isEmpty()) {
                                return moves;
                            }
                            if (seen.add(played + " " + rest)) {
                                next.add(new String[] {played, rest});
                            }
                        }
                    }
                }
            }
            level = next;
        }
        return -1;
    }

    private static String settle(String row, int depth) {
        for (int start = 0, end = 0; start < row.length(); start = end) {
            while (end < row.length() && row.charAt(end) == row.charAt(start)) {
                end++;
            }
            if (end - start >= 3 && depth < 99) {
                return settle(row.substring(0, start) + row.substring(end), depth + 1);
            }
        }
        return row;
    }
}
