package org.puzzlebox.sudoku.internal.cases;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.solve.Fastest;

/** The grids that checks use: made to expose rare faults, or simpler than a given one. */
public final class GridCases {
    /** The example of LeetCode and Wikipedia, and its solution. */
    public static final String PUZZLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    public static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    private GridCases() {}

    /** Returns a 9×9 example that starts with these symbols and is otherwise empty. */
    public static Puzzle.Example<Grid> starting(String start, String answer) {
        return example(Strings.padEnd(start, 81, '.'), answer);
    }

    public static Puzzle.Example<Grid> example(String grid, String answer) {
        return new Puzzle.Example<>(Grid.parse(grid), answer);
    }

    /** Returns one digit at every pair of cells, of which a quarter clash, among grids of every size. */
    public static Stream<Grid> forValidating() {
        Random random = new Random(36);
        List<Grid> grids = new ArrayList<>();
        Grid empty = Shared.adopt(Shape.CLASSIC, new byte[81]);
        for (int first = 0; first < 81; first++) {
            for (int second = 0; second < first; second++) {
                int digit = 1 + random.nextInt(9);
                grids.add(Generator.with(Generator.with(empty, first, digit), second, digit));
            }
        }
        for (int i = 0; i < 240; i++) {
            grids.add(GridWorkloads.mixed(random, Shape.ALL.get(i % 40 == 0 ? 5 : i % 5), 2));
        }
        Collections.shuffle(grids, random);
        return grids.stream();
    }

    /** Returns minimal and full grids of several sizes, and some with a clue too few or a wrong one. */
    public static Stream<Grid> forSolving() {
        Random random = new Random(37);
        Generator generator = new Generator(random);
        return IntStream.range(0, 1200).mapToObj(i -> {
            Shape shape = i % 3 > 0 ? Shape.CLASSIC : Shape.ALL.get(i / 3 % 5);
            Grid puzzle = generator.puzzle(
                    shape,
                    shape.size() > 9 ? shape.cells() * 11 / 20 : i % 7 == 0 ? 79 + i % 3 : shape.size() == 9 ? 25 : 0);
            return switch (i % 4) {
                case 0 -> generator.thin(puzzle, 1);
                case 1 -> Generator.with(puzzle, random.nextInt(shape.cells()), 1 + random.nextInt(shape.size()));
                default -> puzzle;
            };
        });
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
