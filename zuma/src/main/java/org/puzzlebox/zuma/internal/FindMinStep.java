package org.puzzlebox.zuma.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** LeetCode 488, which asks only for the number of moves. */
final class FindMinStep implements LeetCodeProblem<ZumaBoard, Integer> {
    static final String COLOURS = "RYBGW";
    static final int MAX_ROW = 16;
    static final int MAX_HAND = 5;

    private static final CharMatcher BALLS = CharMatcher.anyOf(COLOURS);

    @Override
    public PuzzleId<ZumaBoard, Integer> id() {
        return new PuzzleId<>(Zuma.ID.name(), ZumaBoard.class, Integer.class);
    }

    @Override
    public String methodName() {
        return "findMinStep";
    }

    @Override
    public MethodType methodType() {
        return MethodType.methodType(int.class, String.class, String.class);
    }

    @Override
    public Object[] arguments(ZumaBoard board) {
        return new Object[] {board.row(), board.hand()};
    }

    @Override
    public Integer answer(Object[] arguments, @Nullable Object returned) {
        return (Integer) requireNonNull(returned, "findMinStep returned null");
    }

    @Override
    public boolean withinLimits(ZumaBoard board) {
        return fits(board.row(), MAX_ROW) && fits(board.hand(), MAX_HAND) && Rules.firstRun(board.row()) < 0;
    }

    private static boolean fits(String balls, int most) {
        return !balls.isEmpty() && balls.length() <= most && BALLS.matchesAllOf(balls);
    }

    @Override
    public String line(Integer steps) {
        return steps.toString();
    }

    @Override
    public Map<String, @Nullable Object> json(ZumaBoard board, Integer steps) {
        return new Fields().put("steps", steps).put("moves", null).toMap();
    }

    @Override
    public String text(ZumaBoard board, Integer steps, Style style) {
        return ZumaText.text(board, steps, List.of(), style);
    }

    @Override
    public Judge<ZumaBoard, Integer> judge(Solver<ZumaBoard, Integer> solver) {
        return new ZumaJudge(solver)::verdict;
    }
}
