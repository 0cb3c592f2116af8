package org.puzzlebox.sudoku.internal.cases;

import com.google.common.base.Strings;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.internal.text.StoredBoards;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/** The grids that checks use: found by a search, made to expose rare faults, or simpler than a given one. */
public final class GridCases {
    /** The example of LeetCode and Wikipedia, and its solution. */
    public static final String PUZZLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    public static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    private static final long CHEAP_STEPS = 1_000_000;

    private GridCases() {}

    /** Returns a 9×9 example that starts with these symbols and is otherwise empty. */
    public static Puzzle.Example<Grid> starting(String start, String answer) {
        return example(Strings.padEnd(start, 81, '.'), answer);
    }

    public static Puzzle.Example<Grid> example(String grid, String answer) {
        return new Puzzle.Example<>(Grid.parse(grid), answer);
    }

    /** Returns the grids that a search has found for a puzzle. */
    public static Stream<Grid> found(PuzzleId<Grid, ?> puzzle) {
        return StoredBoards.lines(GridCases.class.getResourceAsStream(puzzle.name() + ".txt"))
                .map(Grid::parse);
    }

    /** Returns grids of every size and fullness, half of them with a changed cell. */
    public static Stream<Grid> forValidating() {
        Random random = new Random(36);
        return IntStream.range(0, 240)
                .mapToObj(i -> GridWorkloads.mixed(random, Shape.ALL.get(i % 40 == 39 ? 5 : i % 5), 2));
    }

    /**
     * Returns puzzles of several sizes, and some with a clue too few or a wrong one. The 9×9 ones with one solution have
     * so many clues that any method is quick on them.
     */
    public static Stream<Grid> forSolving() {
        Random random = new Random(37);
        Generator generator = new Generator(random);
        Fastest solver = new Fastest();
        return IntStream.range(0, 1200).boxed().flatMap(i -> {
            Shape shape = i % 3 > 0 ? Shape.CLASSIC : Shape.ALL.get(i / 3 % 5);
            boolean classic = shape.size() == 9;
            int clues = classic ? (i % 4 < 2 ? 25 : 36 + i % 43) : shape.size() > 9 ? shape.cells() * 11 / 20 : 0;
            Grid puzzle = generator.puzzle(shape, clues);
            if (i % 4 >= 2) {
                return Stream.of(puzzle);
            }
            Grid spoilt = i % 4 == 0
                    ? generator.thin(puzzle, 1)
                    : Generator.with(puzzle, random.nextInt(shape.cells()), 1 + random.nextInt(shape.size()));
            return classic && solver.search(spoilt, 2).count() == 1 ? Stream.empty() : Stream.of(spoilt);
        });
    }

    /** Returns 9×9 grids with every number of clues up to 24. Most have far more solutions than a solver could go through. */
    public static Stream<Grid> sparse() {
        Generator generator = new Generator(new Random(38));
        Shape shape = Shape.CLASSIC;
        return IntStream.range(0, 200)
                .mapToObj(i -> generator.thin(generator.solution(shape), shape.cells() - i % 25))
                .filter(grid -> GridMeasures.stepsToSolve(grid, CHEAP_STEPS) <= CHEAP_STEPS);
    }

    /** Empties half the grid, a quarter and so on, and then single cells. */
    public static Stream<Grid> withFewerClues(Grid grid) {
        byte[] cells = Shared.cells(grid);
        return IntStream.iterate(Integer.highestOneBit(cells.length), n -> n > 0, n -> n / 2)
                .boxed()
                .flatMap(n -> IntStream.iterate(0, at -> at < cells.length, at -> at + n)
                        .mapToObj(at -> {
                            byte[] fewer = cells.clone();
                            Arrays.fill(fewer, at, Math.min(cells.length, at + n), (byte) 0);
                            return Shared.adopt(Shared.shape(grid), fewer);
                        }))
                .filter(fewer -> !fewer.equals(grid));
    }

    /** A puzzle gets simpler as it fills up: each empty cell gets its digit from a solution, if there is one. */
    public static Stream<Grid> withLessToDo(Grid grid) {
        Grid solution = new Fastest().search(grid, 1).first();
        if (solution == null) {
            return withFewerClues(grid)
                    .filter(fewer -> new Fastest().search(fewer, 1).count() == 0);
        }
        return IntStream.range(0, grid.size() * grid.size())
                .filter(cell -> Shared.cells(grid)[cell] == 0)
                .mapToObj(cell -> Generator.with(grid, cell, Shared.cells(solution)[cell]));
    }
}
