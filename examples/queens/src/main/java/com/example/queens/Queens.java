package com.example.queens;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.Workload;

/** In how many ways can n queens stand on an n by n board, so that none attacks another? */
public final class Queens implements Puzzle<Chessboard, Long> {
    /** What solvers of this puzzle name. */
    public static final PuzzleId<Chessboard, Long> ID = new PuzzleId<>("queens", Chessboard.class, Long.class);

    @Override
    public PuzzleId<Chessboard, Long> id() {
        return ID;
    }

    @Override
    public String description() {
        return "the number of ways to place n queens in peace";
    }

    @Override
    public Chessboard parse(String line) {
        try {
            return new Chessboard(Integer.parseInt(line));
        } catch (NumberFormatException e) {
            throw new BoardFormatException("expected the board's size, such as 8");
        }
    }

    @Override
    public String line(Long count) {
        return count.toString();
    }

    @Override
    public Map<String, @Nullable Object> json(Chessboard board, Long count) {
        return Map.of("count", count);
    }

    @Override
    public List<Workload<Chessboard>> workloads() {
        return List.of(Workload.of("default", "sizes 1 to 8", 256, random -> new Chessboard(1 + random.nextInt(8))));
    }

    @Override
    public Judge<Chessboard, Long> judge(Solver<Chessboard, Long> solver) {
        Solver<Chessboard, Long> other = solver instanceof PlainSolver ? new BitmaskSolver() : new PlainSolver();
        return (board, count) -> {
            Long right = other.solve(board);
            return right.equals(count)
                    ? Verdict.RIGHT
                    : new Verdict.Wrong(line(right), "That is what " + other.name() + " counts.", false);
        };
    }

    @Override
    public List<Example<Chessboard>> examples() {
        return List.of(new Example<>(new Chessboard(3), "0"), new Example<>(new Chessboard(8), "92"));
    }

    @Override
    public Stream<Chessboard> smaller(Chessboard board) {
        return IntStream.range(1, board.size()).mapToObj(Chessboard::new);
    }

    @Override
    public Map<String, Integer> measures(Chessboard board) {
        return Map.of("rows", board.size());
    }

    @Override
    public Optional<Chessboard> mutate(Chessboard board, Random random) {
        int size = board.size() + (random.nextBoolean() ? 1 : -1);
        return Optional.of(new Chessboard(Math.max(1, Math.min(size, Chessboard.MAX_SIZE))));
    }

    @Override
    public long steps(Chessboard board, long most) {
        return (long) Math.pow(4, board.size());
    }

    @Override
    public List<Workload.Parameter> parameters() {
        return List.of(new Workload.Parameter("size", "rows of the board", 1, Chessboard.MAX_SIZE));
    }

    @Override
    public Workload<Chessboard> workload(Map<String, Integer> values) {
        Chessboard board = new Chessboard(values.getOrDefault("size", 8));
        return Workload.of("one-size", "the board of size " + board.size(), 1, random -> board);
    }
}
