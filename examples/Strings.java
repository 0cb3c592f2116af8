import java.util.HashSet;
import java.util.Set;

/** LeetCode 36, right and slow. docs/profiling.md finds out why. */
class Strings {
    public boolean isValidSudoku(char[][] board) {
        Set<String> seen = new HashSet<>();
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] != '.'
                        && !(add(seen, r, board[r][c])
                                && add(seen, 9 + c, board[r][c])
                                && add(seen, 18 + r / 3 * 3 + c / 3, board[r][c]))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean add(Set<String> seen, int unit, char digit) {
        return seen.add(digit + " in " + unit);
    }
}
