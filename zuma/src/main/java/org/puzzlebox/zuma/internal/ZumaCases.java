package org.puzzlebox.zuma.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** The boards that checks use: known, mined, and simpler than a given one. */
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

    private static final int DISGUISES = 4;
    private static final int MOST_MUTATED = 45;

    private ZumaCases() {}

    static List<Puzzle.Example<ZumaBoard>> examples() {
        return KNOWN.lines()
                .map(line -> new Puzzle.Example<>(ZumaReader.oneLine(line), line.substring(line.lastIndexOf(' ') + 1)))
                .toList();
    }

    /** Returns the mined boards, then their disguises: some faults hang on the order of colours or of places. */
    static Stream<ZumaBoard> hard() {
        List<ZumaBoard> mined = mined();
        Random random = new Random(1);
        return IntStream.range(0, DISGUISES * mined.size())
                .mapToObj(i -> i < mined.size() ? mined.get(i) : disguise(mined.get(i % mined.size()), random));
    }

    static List<ZumaBoard> mined() {
        try (InputStream file = requireNonNull(ZumaCases.class.getResourceAsStream("mined.txt"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(ZumaReader::oneLine)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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

    /** Changes, adds or drops one ball of the row or the hand. Neither grows past the size of the workloads' boards. */
    static ZumaBoard mutate(ZumaBoard board, Random random) {
        boolean ofRow = random.nextInt(4) > 0;
        String balls = ofRow ? board.row() : board.hand();
        String colours = random.nextBoolean() ? FindMinStep.COLOURS : board.row() + board.hand() + "P";
        char ball = colours.charAt(random.nextInt(colours.length()));
        int at = random.nextInt(Math.max(1, balls.length()));
        int kind = balls.isEmpty() ? 0 : random.nextInt(balls.length() < MOST_MUTATED ? 0 : 2, 6);
        String changed = switch (kind) {
            case 0 -> balls + ball;
            case 1 -> Rules.insert(balls, ball, at);
            case 2 -> Rules.without(balls, at);
            default -> Rules.insert(Rules.without(balls, at), ball, at);
        };
        return ofRow ? new ZumaBoard(changed, board.hand()) : new ZumaBoard(board.row(), changed);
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
