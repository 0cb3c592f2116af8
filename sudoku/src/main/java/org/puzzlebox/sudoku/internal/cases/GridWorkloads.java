package org.puzzlebox.sudoku.internal.cases;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.puzzlebox.Workload;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.generate.HardPuzzles;
import org.puzzlebox.sudoku.internal.grid.Shape;

/** Seeded grids for the puzzles. */
public final class GridWorkloads {
    private GridWorkloads() {}

    public static List<Workload<Grid>> forSolving() {
        return List.of(
                of("default", "minimal 9x9 puzzles", 2048, make -> make.puzzle(Shape.CLASSIC, 0))
                        .sized(81),
                of("leetcode", "9x9 puzzles with 30 clues", 4096, make -> make.puzzle(Shape.CLASSIC, 30)),
                of("easy", "9x9 puzzles that singles solve", 4096, Generator::easy),
                Workload.stateful("hard", "9x9 puzzles bred to take many guesses", 256, HardPuzzles::new),
                of("symmetric", "9x9 puzzles whose clues have rotational symmetry", 2048, Generator::symmetric),
                sized(4, 0, 4096, 0),
                sized(6, 0, 2048, 0),
                sized(12, 0, 128, 0),
                sized(16, 108, 64, 0),
                sized(25, 330, 16, 0),
                of("hard-16x16", "minimal 16x16 puzzles", 32, make -> make.puzzle(new Shape(4, 4), 0)),
                of("hard-25x25", "25x25 puzzles with 295 clues", 4, make -> make.puzzle(new Shape(5, 5), 295)));
    }

    /** Returns workloads for a question that only 9×9 puzzles are asked. */
    public static List<Workload<Grid>> ofClassicPuzzles(int count) {
        return List.of(
                of("default", "minimal 9x9 puzzles", count, make -> make.puzzle(Shape.CLASSIC, 0)),
                of("easy", "9x9 puzzles that singles solve", count, Generator::easy));
    }

    public static List<Workload<Grid>> forCounting() {
        return List.of(
                of(
                                "default",
                                "minimal 9x9 puzzles less one clue",
                                256,
                                make -> make.thin(make.puzzle(Shape.CLASSIC, 0), 1))
                        .sized(81),
                sized(6, 0, 1024, 1),
                sized(12, 60, 128, 2),
                sized(16, 130, 64, 3));
    }

    public static List<Workload<Grid>> forValidating() {
        return List.of(
                Workload.of(
                                "default",
                                "9x9 grids of any fullness, 1 in 8 with a changed cell",
                                8192,
                                random -> mixed(random, Shape.CLASSIC, 8))
                        .sized(81),
                Workload.of(
                        "leetcode",
                        "the same, half with a changed cell",
                        8192,
                        random -> mixed(random, Shape.CLASSIC, 2)),
                of("full", "valid 9x9 grids with no empty cell", 8192, make -> make.solution(Shape.CLASSIC)),
                of(
                        "30-clues",
                        "valid 9x9 grids with 30 clues",
                        8192,
                        make -> make.thin(make.solution(Shape.CLASSIC), 51)),
                mixed(4, 8192),
                mixed(16, 512));
    }

    private static Workload<Grid> of(String name, String description, int count, Function<Generator, Grid> make) {
        return Workload.stateful(name, description, count, random -> {
            Generator generator = new Generator(random);
            return () -> make.apply(generator);
        });
    }

    private static Workload<Grid> sized(int size, int clues, int count, int removed) {
        Shape shape = Shape.ofSize(size).orElseThrow();
        String name = size + "x" + size;
        String description = (clues == 0 ? "minimal " + name + " puzzles" : name + " puzzles with " + clues + " clues")
                + (removed == 0 ? "" : ", less " + removed);
        return of(name, description, count, make -> make.thin(make.puzzle(shape, clues), removed))
                .sized(shape.cells());
    }

    private static Workload<Grid> mixed(int size, int count) {
        Shape shape = Shape.ofSize(size).orElseThrow();
        return Workload.of(size + "x" + size, "as default, in another size", count, random -> mixed(random, shape, 8))
                .sized(shape.cells());
    }

    public static Grid mixed(Random random, Shape shape, int changedOneIn) {
        Generator generator = new Generator(random);
        Grid grid = generator.thin(generator.solution(shape), random.nextInt(shape.cells()));
        return random.nextInt(changedOneIn) > 0
                ? grid
                : Generator.with(grid, random.nextInt(shape.cells()), 1 + random.nextInt(shape.size()));
    }
}
