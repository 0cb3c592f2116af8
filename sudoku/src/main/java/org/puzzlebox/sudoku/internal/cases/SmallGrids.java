package org.puzzlebox.sudoku.internal.cases;

import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Units;

/** All the 9×9 grids that have next to nothing in them, or next to nothing left to do. */
public final class SmallGrids {
    private static final int CELLS = 81;

    /** Three cells that share no unit are tried in so many places for each way in which they can lie. */
    private static final int PLACES = 12;

    private SmallGrids() {}

    /** Returns every digit alone and in every pair of cells that clash, all other pairs, and triples of every kind. */
    public static Stream<Grid> forValidating() {
        Random random = new Random(36);
        Map<List<Integer>, Integer> tried = new HashMap<>();
        return Streams.concat(
                pairs().filter(SmallGrids::shareAUnit).flatMap(SmallGrids::withEachDigit),
                IntStream.range(0, CELLS).mapToObj(cell -> new int[] {cell}).flatMap(SmallGrids::withEachDigit),
                pairs().filter(pair -> !shareAUnit(pair)).map(pair -> with(pair, 1 + random.nextInt(9))),
                pairs().flatMap(pair ->
                                IntStream.range(0, pair[1]).mapToObj(cell -> new int[] {pair[0], pair[1], cell}))
                        .filter(triple -> shareAUnit(triple)
                                || (random.nextInt(4) == 0 && tried.merge(kind(triple), 1, Integer::sum) <= PLACES))
                        .map(triple -> with(triple, 1 + random.nextInt(9))));
    }

    /** Returns full grids less one cell, one unit, one digit, or two cells of a unit. */
    public static Stream<Grid> forSolving() {
        Generator generator = new Generator(new Random(37));
        Grid first = generator.solution(Shape.CLASSIC);
        int[] units = Units.of(9);
        return Streams.concat(
                IntStream.range(0, 9 * CELLS).mapToObj(i -> {
                    Grid full = Mutations.rename(first, Shared.cells(first)[i / 9], 1 + i % 9);
                    return without(full, cell -> cell == i / 9);
                }),
                IntStream.range(0, 27)
                        .mapToObj(unit ->
                                without(generator.shuffle(first), cell -> units[3 * cell + unit / 9] == unit)),
                IntStream.rangeClosed(1, 9)
                        .mapToObj(digit -> without(first, cell -> Shared.cells(first)[cell] == digit)),
                pairs().filter(SmallGrids::shareAUnit)
                        .map(pair -> without(generator.shuffle(first), cell -> cell == pair[0] || cell == pair[1])));
    }

    private static Stream<int[]> pairs() {
        return IntStream.range(0, CELLS)
                .boxed()
                .flatMap(later -> IntStream.range(0, later).mapToObj(earlier -> new int[] {later, earlier}));
    }

    private static boolean shareAUnit(int[] cells) {
        int[] units = Units.of(9);
        for (int kind = 0; kind < 3; kind++) {
            int sharing = 1;
            while (sharing < cells.length && units[3 * cells[sharing] + kind] == units[3 * cells[0] + kind]) {
                sharing++;
            }
            if (sharing == cells.length) {
                return true;
            }
        }
        return false;
    }

    /** Says for each two of three cells whether they share a row or a band, and a column or a stack. */
    private static List<Integer> kind(int[] triple) {
        return IntStream.range(0, 3)
                .mapToObj(i -> {
                    int one = triple[i];
                    int other = triple[(i + 1) % 3];
                    return 3 * nearness(one / 9, other / 9) + nearness(one % 9, other % 9);
                })
                .toList();
    }

    private static int nearness(int line, int other) {
        return line == other ? 2 : line / 3 == other / 3 ? 1 : 0;
    }

    private static Stream<Grid> withEachDigit(int[] cells) {
        return IntStream.rangeClosed(1, 9).mapToObj(digit -> with(cells, digit));
    }

    private static Grid with(int[] places, int digit) {
        byte[] cells = new byte[CELLS];
        Arrays.stream(places).forEach(cell -> cells[cell] = (byte) digit);
        return Shared.adopt(Shape.CLASSIC, cells);
    }

    private static Grid without(Grid full, IntPredicate blank) {
        return Mutations.remake(full, cell -> blank.test(cell) ? 0 : Shared.cells(full)[cell]);
    }
}
