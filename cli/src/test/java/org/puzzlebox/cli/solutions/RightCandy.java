package org.puzzlebox.cli.solutions;

/** A correct solution to LeetCode 723, from which the tests derive flawed ones. */
public class RightCandy {
    public int[][] candyCrush(int[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        boolean crushed = true;
        for (int round = 0; crushed && round < 9999; round++) {
            boolean[][] marked = new boolean[rows][columns];
            crushed = false;
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (c + 2 < columns && isRun(board[r][c], board[r][c + 1], board[r][c + 2])) {
                        crushed = marked[r][c] = marked[r][c + 1] = marked[r][c + 2] = true;
                    }
                    if (r + 2 < rows && isRun(board[r][c], board[r + 1][c], board[r + 2][c])) {
                        crushed = marked[r][c] = marked[r + 1][c] = marked[r + 2][c] = true;
                    }
                }
            }
            for (int column = 0; column < columns; column++) {
                int floor = rows - 1;
                for (int r = floor; r >= 0; r--) {
                    int candy = board[r][column];
                    board[r][column] = 0;
                    if (!marked[r][column]) {
                        board[floor--][column] = candy;
                    }
                }
            }
        }
        return board;
    }

    private static boolean isRun(int a, int b, int c) {
        return a != 0 && a == b && b == c;
    }
}
