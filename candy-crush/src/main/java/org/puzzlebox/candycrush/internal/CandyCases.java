package org.puzzlebox.candycrush.internal;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Shared;
import org.puzzlebox.internal.text.StoredBoards;

/** The boards that checks use: found by a search, made to expose rare faults, small, or simpler than a given one. */
final class CandyCases {
    private static final int[] LEETCODE_SIDES = {3, 4, 7, 31, 32, 33, 49, 50};
    private static final int[] WORD_EDGES = {1, 2, 15, 16, 17, 63, 64, 65, 66, 129};
    /** Candies that are equal once cut to a few bits, or taken modulo a round number. */
    private static final int[][] LOOKALIKES = {
        {1, 257, 513},
        {127, 128, 1000},
        {1, 1001, 2000},
        {2, 1026, 18},
        {1998, 1999, 2000},
        {1, 65, 129},
        {256, 512, 1024}
    };

    private static final int KINDS = 7;

    private CandyCases() {}

    /** Returns the boards that a search has found, and then boards with the sizes and candies at which code breaks. */
    static Stream<CandyBoard> hard() {
        Random random = new Random(723);
        return Stream.concat(
                found("candy-crush.txt"), IntStream.range(0, 120 * KINDS).mapToObj(i -> hard(random, i % KINDS)));
    }

    private static Stream<CandyBoard> found(String file) {
        return StoredBoards.lines(CandyCases.class.getResourceAsStream(file)).map(CandyReader::oneLine);
    }

    private static CandyBoard hard(Random random, int kind) {
        int rows = pick(random, LEETCODE_SIDES);
        int columns = pick(random, LEETCODE_SIDES);
        int[] palette = LOOKALIKES[random.nextInt(LOOKALIKES.length)];
        return switch (kind) {
            case 0 -> CandyWorkloads.random(random, 3 + random.nextInt(4), 3 + random.nextInt(4), 2);
            case 1 -> CandyWorkloads.fill(rows, columns, (r, c) -> pick(random, palette));
            case 2 -> CandyWorkloads.chain(random, rows, columns);
            case 3 -> oneRun(random, rows, columns);
            case 4 ->
                CandyWorkloads.random(
                        random, pick(random, WORD_EDGES), pick(random, WORD_EDGES), 2 + random.nextInt(4));
            case 5 -> withHoles(random, CandyWorkloads.settled(random, pick(random, WORD_EDGES), columns, 3));
            default -> {
                int shift = random.nextInt(29);
                yield CandyWorkloads.fill(
                        pick(random, WORD_EDGES), 5, (r, c) -> (random.nextInt(4) << shift) | (shift & 1));
            }
        };
    }

    static Stream<CandyBoard> hardForMoves() {
        Random random = new Random(724);
        return IntStream.range(0, 600).mapToObj(i -> {
            int rows = i % 3 == 0 ? pick(random, WORD_EDGES) : 1 + random.nextInt(9);
            int scale = i % 5 == 0 ? 1 << random.nextInt(28) : 1;
            int[][] cells =
                    Shared.rows(CandyWorkloads.settled(random, rows, 1 + random.nextInt(7), 3 + random.nextInt(3)));
            CandyBoard board = CandyWorkloads.fill(rows, cells[0].length, (r, c) -> scale * cells[r][c]);
            return i % 4 == 0 ? withHoles(random, board) : board;
        });
    }

    /** Returns every board of one line, and the smallest that LeetCode allows. */
    static Stream<CandyBoard> small() {
        return Streams.concat(
                every(1, 6, 0, 2), every(6, 1, 0, 2), every(3, 3, 1, 3), every(4, 3, 1, 2), every(3, 4, 1, 2));
    }

    static Stream<CandyBoard> smallForMoves() {
        return Streams.concat(
                every(1, 6, 0, 2), every(6, 1, 0, 2), every(2, 3, 0, 3), every(3, 2, 0, 3), every(3, 3, 1, 3));
    }

    /** Returns all boards of a size whose cells are in a range, but only one of those that differ in the candies' names. */
    private static Stream<CandyBoard> every(int rows, int columns, int least, int most) {
        List<Integer> candies = IntStream.rangeClosed(least, most).boxed().toList();
        return Lists.cartesianProduct(Collections.nCopies(rows * columns, candies)).stream()
                .filter(CandyCases::namesCandiesInOrder)
                .map(cells -> CandyWorkloads.fill(rows, columns, (r, c) -> cells.get(r * columns + c)));
    }

    private static boolean namesCandiesInOrder(List<Integer> cells) {
        int highest = 0;
        for (int candy : cells) {
            if (candy > highest + 1) {
                return false;
            }
            highest = Math.max(highest, candy);
        }
        return true;
    }

    /** Returns a settled board with one run of any length, which often touches an edge. */
    private static CandyBoard oneRun(Random random, int rows, int columns) {
        int[][] cells = CandyWorkloads.settled(random, rows, columns, 9).toArray();
        boolean across = random.nextBoolean();
        int room = across ? columns : rows;
        int length = random.nextBoolean() ? 3 : 3 + random.nextInt(room - 2);
        int start = nearEdge(random, room - length);
        int line = nearEdge(random, (across ? rows : columns) - 1);
        for (int i = start; i < start + length; i++) {
            cells[across ? line : i][across ? i : line] = CandyCrushMethod.MAX_CANDY;
        }
        return Shared.adopt(cells);
    }

    private static int nearEdge(Random random, int last) {
        return pick(random, new int[] {0, last, random.nextInt(last + 1)});
    }

    /** Empties some cells, so that candies float, and sometimes adds a run, so that they fall. */
    private static CandyBoard withHoles(Random random, CandyBoard board) {
        int[][] cells = Shared.rows(board);
        boolean run = random.nextBoolean();
        return CandyWorkloads.fill(
                board.rows(),
                board.columns(),
                (r, c) -> run && r == 0 && c < 3 ? 9 : random.nextInt(5) == 0 ? 0 : cells[r][c]);
    }

    private static int pick(Random random, int[] values) {
        return values[random.nextInt(values.length)];
    }

    /** Cuts rows or columns, the most first, and then renames candies to small numbers. */
    static Stream<CandyBoard> smaller(CandyBoard board) {
        int[][] cells = Shared.rows(board);
        int rows = board.rows();
        int columns = board.columns();
        Iterable<Supplier<CandyBoard>> cuts = IntStream.iterate(
                        Integer.highestOneBit(Math.max(rows, columns)), n -> n > 0, n -> n / 2)
                .boxed()
                .flatMap(n -> Stream.<Supplier<CandyBoard>>concat(
                        starts(rows, n)
                                .map(at -> () ->
                                        CandyWorkloads.fill(rows - n, columns, (r, c) -> cells[r < at ? r : r + n][c])),
                        starts(columns, n)
                                .map(at -> () -> CandyWorkloads.fill(
                                        rows, columns - n, (r, c) -> cells[r][c < at ? c : c + n]))))
                .toList();
        List<Integer> candies = Arrays.stream(cells)
                .flatMapToInt(Arrays::stream)
                .filter(candy -> candy > 0)
                .distinct()
                .sorted()
                .boxed()
                .toList();
        int unused = IntStream.iterate(1, candy -> candy + 1)
                .filter(candy -> Collections.binarySearch(candies, candy) < 0)
                .findFirst()
                .orElseThrow();
        Stream<CandyBoard> renamed = candies.stream()
                .filter(candy -> candy > unused)
                .map(candy ->
                        CandyWorkloads.fill(rows, columns, (r, c) -> cells[r][c] == candy ? unused : cells[r][c]));
        return Stream.concat(Streams.stream(cuts).map(Supplier::get), renamed);
    }

    private static Stream<Integer> starts(int side, int cut) {
        return IntStream.iterate(0, at -> cut < side && at < side, at -> at + cut)
                .map(at -> Math.min(at, side - cut))
                .boxed();
    }
}
