package org.puzzlebox.sudoku.internal.cases;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Recipe;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.generate.HardPuzzles;
import org.puzzlebox.sudoku.internal.grid.Shape;

/** Seeded grids for the puzzles. */
public final class GridWorkloads {
    /** The parameters of a question that is asked of grids of any size. */
    public static final ImmutableList<Workload.Parameter> SIZE_AND_CLUES = ImmutableList.of(
            new Workload.Parameter("size", "rows of the grid: one of " + Shape.SIZES, 4, 25),
            new Workload.Parameter("clues", "cells that are filled", 0, 625));

    /** The parameter of a question that only 9×9 puzzles are asked. */
    public static final ImmutableList<Workload.Parameter> CLASSIC_CLUES =
            ImmutableList.of(new Workload.Parameter("clues", "cells that are filled", 17, 81));

    private GridWorkloads() {}

    /** Returns puzzles with one solution, by a recipe in which the size and the clues may be replaced. */
    public static Workload<Grid> forSolving(Recipe recipe, Map<String, Integer> values) {
        Integer size = values.get("size");
        Integer clues = values.get("clues");
        Recipe sized = size == null ? recipe : recipe.size(size);
        return (clues == null ? sized : sized.clues(clues, clues)).workload();
    }

    /** Returns full grids thinned to so many clues. If no number is given, they are puzzles less one clue. */
    public static Workload<Grid> forCounting(Map<String, Integer> values) {
        Shape shape = shape(values);
        Integer clues = values.get("clues");
        if (clues == null) {
            return sized(shape.size(), shape.size() > 9 ? shape.cells() * 11 / 20 : 0, shape.size() > 9 ? 16 : 256, 1);
        }
        return thinned(shape, clues, shape.size() > 9 ? 16 : 256);
    }

    /** Returns valid grids with so many clues. If no number is given, they are mixed as in the default workload. */
    public static Workload<Grid> forValidating(Map<String, Integer> values) {
        Shape shape = shape(values);
        Integer clues = values.get("clues");
        int count = shape.size() > 16 ? 64 : shape.size() > 9 ? 512 : 8192;
        return clues == null ? mixed(shape.size(), count) : thinned(shape, clues, count);
    }

    private static Shape shape(Map<String, Integer> values) {
        return Shape.ofSize(values.getOrDefault("size", 9))
                .orElseThrow(() -> new IllegalArgumentException("the sizes are " + Shape.SIZES));
    }

    private static Workload<Grid> thinned(Shape shape, int clues, int count) {
        String size = shape.size() + "x" + shape.size();
        checkArgument(clues <= shape.cells(), "a %s grid has only %s cells", size, shape.cells());
        return of(
                clues + "-clues",
                "valid " + size + " grids with " + Plural.of(clues, "clue"),
                count,
                make -> make.thin(make.solution(shape), shape.cells() - clues));
    }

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
                thinned(Shape.CLASSIC, 30, 8192),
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
