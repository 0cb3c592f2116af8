package org.puzzlebox.cli.solutions;

/** A correct solution to LeetCode 36, from which the tests derive flawed ones. */
public class RightValid {
    public boolean isValidSudoku(char[][] board) {
        int[] seen = new int[27];
        for (int cell = 0; cell < 81; cell++) {
            int r = cell / 9;
            int c = cell % 9;
            int bit = board[r][c] == '.' ? 0 : 1 << (board[r][c] - '1');
            for (int unit : new int[] {r, 9 + c, 18 + r / 3 * 3 + c / 3}) {
                if ((seen[unit] & bit) != 0) {
                    return false;
                }
                seen[unit] |= bit;
            }
        }
        return true;
    }
}
