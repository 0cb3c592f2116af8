package org.puzzlebox.candycrush.internal;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.puzzlebox.Workload;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Dealer;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.Plural;

/** Seeded boards. */
final class CandyWorkloads {
    /** A benchmark takes about so many cells in all, as the named workloads do. */
    private static final int CELLS = 400_000;

    private static final int MOST_BOARDS = 4096;

    private CandyWorkloads() {}

    static List<Workload.Parameter> parameters(int fewestColours) {
        return List.of(
                new Workload.Parameter("rows", "the board's height", 1, CandyBoard.MAX_SIDE),
                new Workload.Parameter("columns", "the board's width", 1, CandyBoard.MAX_SIDE),
                new Workload.Parameter("colours", "kinds of candy", fewestColours, CandyCrushMethod.MAX_CANDY));
    }

    /** Lays out one board of a size. */
    interface Layout {
        CandyBoard of(Random random, int rows, int columns, int colours);
    }

    static Workload<CandyBoard> with(Map<String, Integer> values, Layout layout) {
        int rows = values.getOrDefault("rows", 9);
        int columns = values.getOrDefault("columns", 9);
        int colours = values.getOrDefault("colours", 6);
        return Workload.of(
                "random",
                rows + "x" + columns + ", " + Plural.of(colours, "colour"),
                Ints.constrainToRange(CELLS / (rows * columns), 1, MOST_BOARDS),
                random -> layout.of(random, rows, columns, colours));
    }

    static List<Workload<CandyBoard>> forSettling() {
        return List.of(
                square("default", 9, 6, 4096),
                Workload.of("leetcode", "3 to 50 a side, candies up to 2000", 512, CandyWorkloads::leetCode),
                square("20x20", 20, 5, 1024),
                square("50x50", 50, 5, 256),
                square("200x200", 200, 5, 16),
                square("1000x1000", 1000, 5, 1),
                Workload.of("chain", "600x200, with 200 rounds in one column", 4, random -> chain(random, 600, 200)));
    }

    static List<Workload<CandyBoard>> forMoves() {
        return List.of(
                settled("default", 9, 2048),
                settled("6x6", 6, 4096),
                settled("16x16", 16, 256),
                settled("32x32", 32, 32));
    }

    private static Workload<CandyBoard> square(String name, int side, int colours, int count) {
        String description = "random " + side + "x" + side + ", " + colours + " colours";
        return Workload.of(name, description, count, random -> random(random, side, side, colours))
                .sized(side * side);
    }

    private static Workload<CandyBoard> settled(String name, int side, int count) {
        String description = "full " + side + "x" + side + " with no run, 6 colours";
        return Workload.of(name, description, count, random -> settled(random, side, side, 6))
                .sized(side * side);
    }

    private static CandyBoard leetCode(Random random) {
        int sides = random.nextInt(4) == 0 ? CandyCrushMethod.MAX_SIDE - CandyCrushMethod.MIN_SIDE + 1 : 10;
        int rows = CandyCrushMethod.MIN_SIDE + random.nextInt(sides);
        int columns = CandyCrushMethod.MIN_SIDE + random.nextInt(sides);
        int[] palette = new int[2 + random.nextInt(6)];
        Arrays.setAll(palette, i -> 1 + random.nextInt(CandyCrushMethod.MAX_CANDY));
        return fill(rows, columns, (r, c) -> palette[random.nextInt(palette.length)]);
    }

    static CandyBoard random(Random random, int rows, int columns, int colours) {
        return fill(rows, columns, (r, c) -> 1 + random.nextInt(colours));
    }

    /** Returns a full board with no run. That takes three colours or more. */
    static CandyBoard settled(Random random, int rows, int columns, int colours) {
        return Dealer.fresh(rows, columns, colours, random);
    }

    /** Returns a board on which one column loses a run in every round: each closes the gap in the next. */
    static CandyBoard chain(Random random, int rows, int columns) {
        int[][] cells = settled(random, rows, columns, 5).toArray();
        int column = random.nextInt(columns);
        for (int link = 0, top = 0, bottom = rows - 1; bottom - top >= 2; link++) {
            int candy = 6 + link % 2;
            boolean twoAbove = random.nextBoolean();
            cells[top++][column] = candy;
            cells[twoAbove ? top++ : bottom--][column] = candy;
            cells[bottom--][column] = candy;
            for (int r = top; r <= bottom && bottom - top < 2; r++) {
                cells[r][column] = candy;
            }
        }
        return Shared.adopt(cells);
    }

    static CandyBoard fill(int rows, int columns, IntBinaryOperator candyAt) {
        int[][] cells = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                cells[r][c] = candyAt.applyAsInt(r, c);
            }
        }
        return Shared.adopt(cells);
    }
}
