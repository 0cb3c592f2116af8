class Solution {
 public:
  bool isValidSudoku(vector<vector<char>>& board) {
    int seen[27] = {};
    for (int r = 0; r < 9; r++) {
      for (int c = 0; c < 9; c++) {
        if (board[r][c] == '.') continue;
        for (int unit : {r, 9 + c, 18 + r / 3 * 3 + c / 3}) {
          if (seen[unit] >> (board[r][c] - '1') & 1) return false;
          seen[unit] |= 1 << (board[r][c] - '1');
        }
      }
    }
    return true;
  }
};
