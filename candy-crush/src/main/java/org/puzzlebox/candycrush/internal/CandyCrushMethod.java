package org.puzzlebox.candycrush.internal;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.candycrush.internal.board.Rows;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.candycrush.internal.solve.IterativeSolver;
import org.puzzlebox.internal.text.Fields;

/** LeetCode 723, which asks only for the board. The answer is whatever array came back, however malformed. */
final class CandyCrushMethod implements LeetCodeProblem<CandyBoard, int[][]> {
    static final int MIN_SIDE = 3;
    static final int MAX_SIDE = 50;
    static final int MAX_CANDY = 2000;

    @Override
    public PuzzleId<CandyBoard, int[][]> id() {
        return new PuzzleId<>(CandyCrush.ID.name(), CandyBoard.class, int[][].class);
    }

    @Override
    public String methodName() {
        return "candyCrush";
    }

    @Override
    public MethodType methodType() {
        return MethodType.methodType(int[][].class, int[][].class);
    }

    @Override
    public Object[] arguments(CandyBoard board) {
        return new Object[] {board.toArray()};
    }

    @Override
    public int[][] answer(Object[] arguments, @Nullable Object returned) {
        int[][] rows = (int[][]) requireNonNull(returned, "candyCrush returned null");
        for (int[] row : rows) {
            requireNonNull(row, "candyCrush returned a null row");
        }
        // Any other array may be a static one that the next call fills again.
        return rows == arguments[0]
                ? rows
                : Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
    }

    @Override
    public boolean withinLimits(CandyBoard board) {
        return Math.min(board.rows(), board.columns()) >= MIN_SIDE
                && Math.max(board.rows(), board.columns()) <= MAX_SIDE
                && Arrays.stream(Shared.rows(board))
                        .flatMapToInt(Arrays::stream)
                        .allMatch(candy -> candy >= 1 && candy <= MAX_CANDY);
    }

    @Override
    public String line(int[][] rows) {
        return Rows.line(rows);
    }

    @Override
    public Map<String, @Nullable Object> json(CandyBoard board, int[][] rows) {
        return new Fields()
                .put("result", CandyText.json(rows))
                .put("rounds", null)
                .put("removed", null)
                .toMap();
    }

    @Override
    public String text(CandyBoard board, int[][] rows, Style style) {
        return CandyText.draw(rows, List.of(), style);
    }

    @Override
    public Judge<CandyBoard, int[][]> judge(Solver<CandyBoard, int[][]> solver) {
        return (board, rows) -> {
            CandyBoard right = new IterativeSolver().solve(board).board();
            return Arrays.deepEquals(Shared.rows(right), rows)
                    ? Verdict.RIGHT
                    : new Verdict.Wrong(
                            right.toLine(),
                            CandyText.explain(board, CandyText.rounds(board, "round", Style.PLAIN)),
                            false);
        };
    }
}
