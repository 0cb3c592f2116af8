package org.puzzlebox.zuma.internal;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.internal.text.StoredBoards;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** The boards that checks use: known, found by a search, small, and simpler than a given one. */
final class ZumaCases {
    /** The edges of the rules, LeetCode's examples, and boards that its users reported for breaking solutions. */
    private static final String KNOWN = """
            G GGGGG 2
            R R -1
            RR R 1
            RR B -1
            R YRYY -1
            WRRBBW RB -1
            WWRRBBWW WRBRW 2
            RBYYBBRRB YRBGB 3
            WWBBWBBWW BB -1
            RRWWRRBBRR WB 2
            RYYRRYYR YYYYY 5
            RYRRYRRYR YRYRY 4
            YYRRYRRYYRRYYRY RRR 2
            RRYRRYYRYRRYYRR YYR 2
            RRYGGYYRRYYGGYRR GGBBB 5
            - - 0
            - RB 0
            RB - -1
            RRRR - 0
            BRRRBB - 0
            RRBBBRRWW W 1
            BBBRRRBB B 1
            AZZA ZA 2
            """;

    /** A found board comes again in disguise if it takes fewer steps than this. */
    private static final int CHEAP_STEPS = 100_000;

    private ZumaCases() {}

    static List<Puzzle.Example<ZumaBoard>> examples() {
        return KNOWN.lines()
                .map(line -> new Puzzle.Example<>(ZumaReader.oneLine(line), line.substring(line.lastIndexOf(' ') + 1)))
                .toList();
    }

    /** Returns the found boards, and then disguises: some faults hang on the order of colours or of places. */
    static Stream<ZumaBoard> hard() {
        Random random = new Random(1);
        return Stream.concat(
                found(),
                found().filter(board -> ZumaMeasures.steps(board) < CHEAP_STEPS).map(board -> disguise(board, random)));
    }

    private static Stream<ZumaBoard> found() {
        return StoredBoards.lines(ZumaCases.class.getResourceAsStream("zuma.txt"))
                .map(ZumaReader::oneLine);
    }

    /** Returns every short row with every small hand, each in one choice of colours. */
    static Stream<ZumaBoard> small() {
        Random random = new Random(2);
        return IntStream.rangeClosed(1, 10)
                .boxed()
                .flatMap(length -> rows("", length, length <= 5 ? 4 : length <= 7 ? 3 : 2)
                        .flatMap(row -> hands("", length <= 3 ? 5 : length <= 6 ? 3 : 2, nextColour(row) + 1)
                                .map(hand -> disguise(new ZumaBoard(row, hand), random))));
    }

    /** Returns the settled rows with this start, in which the colours first appear in their usual order. */
    private static Stream<String> rows(String start, int length, int colours) {
        return start.length() == length
                ? Stream.of(start)
                : IntStream.range(0, Math.min(colours, nextColour(start) + 1))
                        .mapToObj(colour -> start + FindMinStep.COLOURS.charAt(colour))
                        .filter(row -> Rules.firstRun(row) < 0)
                        .flatMap(row -> rows(row, length, colours));
    }

    private static int nextColour(String row) {
        return (int) row.chars().distinct().count();
    }

    /** Returns the hands of the first so many colours that are longer than this start, each in one order. */
    private static Stream<String> hands(String start, int most, int colours) {
        return IntStream.range(0, start.length() < most ? colours : 0).boxed().flatMap(colour -> {
            String hand = start + FindMinStep.COLOURS.charAt(colour);
            return Stream.concat(Stream.of(hand), hands(hand, most, colour + 1));
        });
    }

    private static ZumaBoard disguise(ZumaBoard board, Random random) {
        List<Character> colours = new ArrayList<>(Lists.charactersOf(FindMinStep.COLOURS));
        Collections.shuffle(colours, random);
        UnaryOperator<String> change = balls -> {
            StringBuilder changed = new StringBuilder();
            balls.chars().forEach(ball -> changed.append(colours.get(FindMinStep.COLOURS.indexOf(ball))));
            return (random.nextBoolean() ? changed.reverse() : changed).toString();
        };
        return new ZumaBoard(change.apply(board.row()), change.apply(board.hand()));
    }

    /** Cuts a stretch from the row, the longest first, with or without a ball from the hand; or that ball alone. */
    static Stream<ZumaBoard> smaller(ZumaBoard board) {
        String row = board.row();
        String hand = board.hand();
        List<String> hands = IntStream.range(0, hand.length())
                .filter(i -> hand.indexOf(hand.charAt(i)) == i)
                .mapToObj(i -> Rules.without(hand, i))
                .toList();
        Stream<String> rows = IntStream.iterate(row.length(), cut -> cut > 0, cut -> cut > 8 ? cut / 2 : cut - 1)
                .boxed()
                .flatMap(cut -> IntStream.rangeClosed(0, row.length() - cut).mapToObj(i -> Rules.cut(row, i, i + cut)))
                .distinct();
        return Stream.concat(
                hands.stream().map(less -> new ZumaBoard(row, less)),
                rows.flatMap(shorter ->
                        Stream.concat(hands.stream(), Stream.of(hand)).map(held -> new ZumaBoard(shorter, held))));
    }
}
