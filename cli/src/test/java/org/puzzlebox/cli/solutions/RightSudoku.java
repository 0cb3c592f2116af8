package org.puzzlebox.cli.solutions;

/** A correct solution to LeetCode 37, from which the tests derive flawed ones. */
public class RightSudoku {
    private long steps;

    public void solveSudoku(char[][] board) {
        var unused = fill(board, 0);
    }

    private boolean fill(char[][] board, int cell) {
        if (cell == 81 || ++steps > 9_000_000_000L) {
            return true;
        }
        int r = cell / 9;
        int c = cell % 9;
        if (board[r][c] != '.') {
            return fill(board, cell + 1);
        }
        for (char digit = '1'; digit <= '9'; digit++) {
            boolean taken = false;
            for (int i = 0; i < 9 && !taken; i++) {
                taken = board[r][i] == digit || board[i][c] == digit;
                taken |= board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == digit;
            }
            board[r][c] = digit;
            if (!taken && fill(board, cell + 1)) {
                return true;
            }
            board[r][c] = '.';
        }
        return false;
    }
}
