package org.puzzlebox.candycrush.internal;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.TextOutput;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.candycrush.Settled;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.candycrush.internal.board.SingleDigits;
import org.puzzlebox.candycrush.internal.solve.IterativeSolver;
import org.puzzlebox.candycrush.internal.solve.RecursiveSolver;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;

/** The {@code candy-crush} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class SettlePuzzle extends CandyPuzzle<Settled> {
    @Override
    public PuzzleId<CandyBoard, Settled> id() {
        return CandyCrush.ID;
    }

    @Override
    public String description() {
        return "the board once no three candies line up (LeetCode 723)";
    }

    @Override
    public List<Workload<CandyBoard>> workloads() {
        return CandyWorkloads.forSettling();
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return CandyWorkloads.parameters(1);
    }

    @Override
    public Workload<CandyBoard> workload(Map<String, Integer> values) {
        return CandyWorkloads.with(values, CandyWorkloads::random);
    }

    @Override
    public String line(Settled settled) {
        return settled.board().toLine();
    }

    @Override
    public void writeLine(CandyBoard board, Settled settled, TextOutput output) {
        SingleDigits.write(settled.board(), output);
    }

    @Override
    public Map<String, @Nullable Object> json(CandyBoard board, Settled settled) {
        return new Fields()
                .put("result", CandyText.json(Shared.rows(settled.board())))
                .put("rounds", settled.rounds())
                .put("removed", settled.removed())
                .toMap();
    }

    @Override
    public String text(CandyBoard board, Settled settled, Style style) {
        return style.bold(summary(settled)) + "\n" + CandyText.draw(Shared.rows(settled.board()), List.of(), style);
    }

    private static String summary(Settled settled) {
        return settled.removed() + " removed in " + Plural.of(settled.rounds(), "round");
    }

    @Override
    public Stream<Step> trace(CandyBoard board, Settled settled, Style style) {
        return CandyText.rounds(board, "round", style);
    }

    @Override
    public Judge<CandyBoard, Settled> judge(Solver<CandyBoard, Settled> solver) {
        // The tests hold the iterative solver against the reference, which is too slow for large boards.
        Solver<CandyBoard, Settled> authority =
                solver instanceof IterativeSolver ? new RecursiveSolver() : new IterativeSolver();
        return (board, answer) -> {
            Settled right = authority.solve(board);
            if (right.equals(answer)) {
                return Verdict.RIGHT;
            }
            String counts = right.board().equals(answer.board())
                    ? "It says " + summary(answer) + ", but it is " + summary(right) + ".\n"
                    : "";
            return new Verdict.Wrong(
                    line(right), counts + CandyText.explain(board, trace(board, right, Style.PLAIN)), false);
        };
    }

    @Override
    public List<Example<CandyBoard>> examples() {
        return examples("""
                [[1,2],[1,3],[1,4]] [[0,2],[0,3],[0,4]]
                [[5]] [[5]]
                [[4,4,4,4,9]] [[0,0,0,0,9]]
                [[3,3],[3,8]] [[3,3],[3,8]]
                [[1,2,1],[2,1,2],[1,2,1]] [[1,2,1],[2,1,2],[1,2,1]]
                [[1,2,3],[4,5,6],[7,7,7]] [[0,0,0],[1,2,3],[4,5,6]]
                [[6,2,7],[2,2,2],[8,2,9]] [[0,0,0],[6,0,7],[8,0,9]]
                [[1,1,1],[1,2,3],[1,4,5]] [[0,0,0],[0,2,3],[0,4,5]]
                [[1,1,1],[1,1,1],[1,1,1]] [[0,0,0],[0,0,0],[0,0,0]]
                [[2,5,6],[1,6,5],[1,5,6],[1,2,2]] [[0,0,0],[0,5,6],[0,6,5],[0,5,6]]
                [[4,5,6],[0,0,0],[6,4,5]] [[4,5,6],[0,0,0],[6,4,5]]
                [[0,0,0,8],[0,0,0,0],[2,2,2,9]] [[0,0,0,0],[0,0,0,8],[0,0,0,9]]
                [[2,258,65538]] [[2,258,65538]]
                [[2147483647,2147483647,2147483647,1]] [[0,0,0,1]]
                """);
    }

    @Override
    public Stream<CandyBoard> hardBoards() {
        return CandyCases.hard();
    }

    @Override
    public Stream<CandyBoard> smallBoards() {
        return CandyCases.small();
    }

    @Override
    public Map<String, Integer> measures(CandyBoard board) {
        return CandyMeasures.ofSettling(board);
    }

    @Override
    public long steps(CandyBoard board, long most) {
        return CandyMeasures.stepsToSettle(board, most);
    }

    @Override
    public Optional<LeetCodeProblem<CandyBoard, ?>> leetCode() {
        return Optional.of(new CandyCrushMethod());
    }
}
