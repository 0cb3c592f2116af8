class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        units = [
            (unit, digit)
            for r, row in enumerate(board)
            for c, digit in enumerate(row)
            if digit != "."
            for unit in (("row", r), ("column", c), ("box", r // 3, c // 3))
        ]
        return len(units) == len(set(units))
