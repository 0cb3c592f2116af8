/** Zuma as it is often solved: complete a run, see what is left, and backtrack. It passes LeetCode's examples. */
class Solution {
    private static final int NEVER = 100;

    public int findMinStep(String board, String hand) {
        int[] held = new int['Z' + 1];
        hand.chars().forEach(ball -> held[ball]++);
        int fewest = search(board, held);
        return fewest >= NEVER ? -1 : fewest;
    }

    private int search(String row, int[] held) {
        int fewest = row.isEmpty() ? 0 : NEVER;
        for (int start = 0, end; start < row.length(); start = end) {
            end = endOfRun(row, start);
            char colour = row.charAt(start);
            int needed = 3 - (end - start);
            if (held[colour] >= needed) {
                held[colour] -= needed;
                fewest = Math.min(fewest, needed + search(without(row, start, end), held));
                held[colour] += needed;
            }
        }
        return fewest;
    }

    private String without(String row, int from, int to) {
        String rest = row.substring(0, from) + row.substring(to);
        for (int start = 0; start < rest.length(); start++) {
            if (endOfRun(rest, start) - start >= 3) {
                return without(rest, start, endOfRun(rest, start));
            }
        }
        return rest;
    }

    private int endOfRun(String row, int start) {
        int end = start;
        while (end < row.length() && row.charAt(end) == row.charAt(start)) {
            end++;
        }
        return end;
    }
}
