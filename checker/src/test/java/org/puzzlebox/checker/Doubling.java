package org.puzzlebox.checker;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;

/** A puzzle that asks for a number's double. */
@AutoService(Puzzle.class)
@SuppressWarnings("rawtypes")
public class Doubling implements Puzzle<Doubling.Count, Integer> {
    private static final PuzzleId<Count, Integer> ID = new PuzzleId<>("double", Count.class, Integer.class);

    public record Count(int value) implements Board {
        @Override
        public String toLine() {
            return Integer.toString(value);
        }
    }

    @Override
    public PuzzleId<Count, Integer> id() {
        return ID;
    }

    @Override
    public String description() {
        return "twice the number";
    }

    @Override
    public Count parse(String line) {
        return new Count(Integer.parseInt(line));
    }

    @Override
    public List<Workload<Count>> workloads() {
        return List.of(Workload.of("default", "below 1000", 10, random -> new Count(random.nextInt(1000))));
    }

    @Override
    public String line(Integer answer) {
        return answer.toString();
    }

    @Override
    public Map<String, Object> json(Count board, Integer answer) {
        return Map.of();
    }

    @Override
    public Judge<Count, Integer> judge(Solver<Count, Integer> solver) {
        return (board, answer) -> answer == 2 * board.value()
                ? Verdict.RIGHT
                : new Verdict.Wrong(line(2 * board.value()), "", answer < 2 * board.value());
    }

    @Override
    public List<Example<Count>> examples() {
        return List.of(new Example<>(new Count(21), "42"));
    }

    @Override
    public Stream<Count> smaller(Count board) {
        return IntStream.range(0, board.value()).mapToObj(Count::new);
    }

    public static class Doubler implements Solver<Count, Integer> {
        private final IntUnaryOperator function;
        private final boolean exact;

        public Doubler(IntUnaryOperator function, boolean exact) {
            this.function = function;
            this.exact = exact;
        }

        @Override
        public PuzzleId<Count, Integer> puzzle() {
            return ID;
        }

        @Override
        public String name() {
            return "doubler";
        }

        @Override
        public boolean isExact() {
            return exact;
        }

        @Override
        public Integer solve(Count board) {
            return function.applyAsInt(board.value());
        }
    }
}
