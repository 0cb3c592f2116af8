package org.puzzlebox.candycrush.internal;

import com.google.auto.service.AutoService;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;
import org.puzzlebox.candycrush.BestMove;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.candycrush.Settled;
import org.puzzlebox.candycrush.Swap;
import org.puzzlebox.candycrush.internal.bitboard.BitboardMoveSolver;
import org.puzzlebox.candycrush.internal.board.Rules;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.candycrush.internal.solve.ExhaustiveMoveSolver;
import org.puzzlebox.candycrush.internal.solve.IterativeSolver;

/** The {@code candy-crush-move} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class MovePuzzle extends CandyPuzzle<BestMove> {
    @Override
    public PuzzleId<CandyBoard, BestMove> id() {
        return CandyCrush.MOVE_ID;
    }

    @Override
    public String description() {
        return "the swap that removes the most candies";
    }

    @Override
    public List<Workload<CandyBoard>> workloads() {
        return CandyWorkloads.forMoves();
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return CandyWorkloads.parameters(3);
    }

    @Override
    public Workload<CandyBoard> workload(Map<String, Integer> values) {
        return CandyWorkloads.with(values, CandyWorkloads::settled);
    }

    @Override
    public String line(BestMove move) {
        return move.swap()
                .map(swap -> swap.from().row() + " " + swap.from().column() + " "
                        + swap.to().row() + " " + swap.to().column() + " " + move.removed())
                .orElse("none");
    }

    @Override
    public Map<String, @Nullable Object> json(CandyBoard board, BestMove move) {
        return CandyText.fromTo(
                        move.swap().map(Swap::from).orElse(null),
                        move.swap().map(Swap::to).orElse(null))
                .put("removed", move.removed())
                .put("result", CandyText.json(Shared.rows(move.result())))
                .toMap();
    }

    @Override
    public String text(CandyBoard board, BestMove move, Style style) {
        String result = CandyText.draw(Shared.rows(move.result()), List.of(), style);
        String summary = move.swap()
                .map(swap -> describe(swap) + " removes " + move.removed() + ", and leaves")
                .orElse("no swap makes a run");
        return style.bold(summary) + "\n" + result;
    }

    private static String describe(Swap swap) {
        return "swapping " + CandyText.json(swap.from()) + " and " + CandyText.json(swap.to());
    }

    private static String drawSwap(CandyBoard board, Swap swap, Style style) {
        return describe(swap) + "\n" + CandyText.draw(Shared.rows(board), List.of(swap.from(), swap.to()), style);
    }

    @Override
    public Stream<Step> trace(CandyBoard board, BestMove move, Style style) {
        Stream<Step> settling = CandyText.rounds(board, "settling round", style);
        if (move.swap().isEmpty()) {
            return settling;
        }
        Swap swap = move.swap().get();
        CandyBoard settled = new IterativeSolver().solve(board).board();
        Step swapping = new Step(() -> drawSwap(settled, swap, style), CandyText.fromTo(swap.from(), swap.to())::toMap);
        return Streams.concat(
                settling, Stream.of(swapping), CandyText.rounds(Rules.swapped(settled, swap), "round", style));
    }

    @Override
    public Judge<CandyBoard, BestMove> judge(Solver<CandyBoard, BestMove> solver) {
        Solver<CandyBoard, BestMove> exhaustive = new ExhaustiveMoveSolver();
        Solver<CandyBoard, BestMove> bitboard = new BitboardMoveSolver();
        return (board, answer) -> {
            boolean useReference = !(solver instanceof ExhaustiveMoveSolver) && exhaustive.isQuickOn(board);
            boolean legal = isLegal(board, answer);
            if (legal && !useReference && solver instanceof BitboardMoveSolver) {
                return new Verdict.Unchecked();
            }
            BestMove right = (useReference ? exhaustive : bitboard).solve(board);
            if (right.equals(answer)) {
                return Verdict.RIGHT;
            }
            String fault = legal ? "" : "Its swap does not give the count and the board that it reports.\n";
            return new Verdict.Wrong(
                    line(right), fault + CandyText.explain(board, trace(board, right, Style.PLAIN)), legal);
        };
    }

    private static boolean isLegal(CandyBoard board, BestMove move) {
        IterativeSolver settler = new IterativeSolver();
        CandyBoard start = settler.solve(board).board();
        if (move.swap().isEmpty()) {
            return move.removed() == 0 && move.result().equals(start);
        }
        Swap swap = move.swap().get();
        if (swap.to().row() >= start.rows()
                || swap.to().column() >= start.columns()
                || start.get(swap.from()) == 0
                || start.get(swap.to()) == 0) {
            return false;
        }
        Settled after = settler.solve(Rules.swapped(start, swap));
        return after.removed() > 0
                && after.removed() == move.removed()
                && after.board().equals(move.result());
    }

    @Override
    public List<Example<CandyBoard>> examples() {
        return examples("""
                [[1,1,2,1]] 0 2 0 3 3
                [[1],[2],[1],[1]] 0 0 1 0 3
                [[7]] none
                [[1,2],[2,1]] none
                [[1,1,0,1]] none
                [[1,2,1],[2,1,2]] 0 1 1 1 6
                [[1,2,1,1,2,1]] 0 0 0 1 3
                [[3,3,3,4],[1,1,2,1]] 1 2 1 3 3
                """);
    }

    @Override
    public Stream<CandyBoard> hardBoards() {
        return CandyCases.hardForMoves();
    }

    @Override
    public Stream<CandyBoard> smallBoards() {
        return CandyCases.smallForMoves();
    }

    @Override
    public Map<String, Integer> measures(CandyBoard board) {
        return CandyMeasures.ofMoves(board);
    }

    @Override
    public long steps(CandyBoard board, long most) {
        return CandyMeasures.stepsToMove(board);
    }
}
