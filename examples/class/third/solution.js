/** This one forgets the boxes. @param {string[][]} board */
var isValidSudoku = function (board) {
  /** @param {string[]} cells */
  const distinct = (cells) => cells.every((digit, i) => digit === "." || cells.indexOf(digit) === i);
  return board.every((row, i) => distinct(row) && distinct(board.map((each) => each[i])));
};
