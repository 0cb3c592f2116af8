package org.puzzlebox.zuma.internal;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardReader;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.TextInput;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;

/** The {@code zuma} puzzle. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class ZumaPuzzle implements Puzzle<ZumaBoard, Outcome> {
    @Override
    public PuzzleId<ZumaBoard, Outcome> id() {
        return Zuma.ID;
    }

    @Override
    public String description() {
        return "the fewest moves that clear a row of balls (LeetCode 488)";
    }

    @Override
    public ZumaBoard parse(String line) {
        return ZumaReader.oneLine(line);
    }

    @Override
    public BoardReader<ZumaBoard> reader(TextInput input) {
        return new ZumaReader(input);
    }

    @Override
    public List<Workload<ZumaBoard>> workloads() {
        return ZumaWorkloads.all();
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return ZumaWorkloads.PARAMETERS;
    }

    @Override
    public Workload<ZumaBoard> workload(Map<String, Integer> values) {
        return ZumaWorkloads.with(values);
    }

    @Override
    public String line(Outcome outcome) {
        return Integer.toString(outcome.steps());
    }

    @Override
    public Map<String, @Nullable Object> json(ZumaBoard board, Outcome outcome) {
        return new Fields()
                .put("steps", outcome.steps())
                .put("moves", ZumaText.json(outcome.moves()))
                .toMap();
    }

    @Override
    public String text(ZumaBoard board, Outcome outcome, Style style) {
        return ZumaText.text(board, outcome.steps(), outcome.moves(), style);
    }

    @Override
    public Stream<Step> trace(ZumaBoard board, Outcome outcome, Style style) {
        return ZumaText.trace(board, outcome.moves(), style);
    }

    @Override
    public Judge<ZumaBoard, Outcome> judge(Solver<ZumaBoard, Outcome> solver) {
        return new ZumaJudge(solver);
    }

    @Override
    public List<Example<ZumaBoard>> examples() {
        return ZumaCases.examples();
    }

    @Override
    public Stream<ZumaBoard> hardBoards() {
        return ZumaCases.hard();
    }

    @Override
    public Stream<ZumaBoard> smallBoards() {
        return ZumaCases.small();
    }

    @Override
    public Map<String, Integer> measures(ZumaBoard board) {
        return ZumaMeasures.of(board);
    }

    @Override
    public long steps(ZumaBoard board, long most) {
        return ZumaMeasures.steps(board);
    }

    @Override
    public Stream<ZumaBoard> smaller(ZumaBoard board) {
        return ZumaCases.smaller(board);
    }

    @Override
    public Optional<ZumaBoard> mutate(ZumaBoard board, Random random) {
        return Optional.of(ZumaMutations.of(board, random));
    }

    @Override
    public int size(ZumaBoard board) {
        return board.row().length();
    }

    @Override
    public Optional<LeetCodeProblem<ZumaBoard, ?>> leetCode() {
        return Optional.of(new FindMinStep());
    }
}
