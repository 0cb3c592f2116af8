package org.puzzlebox.candycrush;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import org.puzzlebox.internal.text.SavedText;

/**
 * The stored form of a {@link Game}. Later releases must go on reading every version that was released.
 *
 * <pre>
 * puzzlebox match-3 version 1
 * rows 3 columns 4 colours 5 seed 42    the arguments of Game.start
 * swap r1c2 r2c2                        one for each turn. Rows and columns count from 1
 * score 3
 * board 1231 2a14 3312                  row by row, with a hexadecimal digit for each candy
 * end 0123abcd
 * </pre>
 *
 * <p>The seed and the swaps decide all else, so reading replays them, and that restores the random state too. The score
 * and the board only prove that the replay has come to the game that was saved.
 */
final class GameFormat {
    private static final String KIND = "match-3";
    private static final int VERSION = 1;
    private static final String CHANGED = ", so this line or one above it was changed";

    private GameFormat() {}

    static String write(Game game) {
        List<String> lines = new ArrayList<>();
        lines.add("rows " + game.board().rows() + " columns " + game.board().columns() + " colours " + game.colours()
                + " seed " + game.firstSeed());
        for (Swap swap : game.history()) {
            lines.add("swap " + name(swap.from()) + " " + name(swap.to()));
        }
        lines.add("score " + game.score());
        lines.add("board " + String.join(" ", rows(game.board())));
        return SavedText.write(KIND, VERSION, lines);
    }

    private static String name(Cell cell) {
        return "r" + (cell.row() + 1) + "c" + (cell.column() + 1);
    }

    private static List<String> rows(CandyBoard board) {
        return Arrays.stream(board.toArray())
                .map(row -> Arrays.stream(row).mapToObj(Integer::toHexString).collect(joining()))
                .toList();
    }

    static Game read(String text) {
        SavedText saved = SavedText.open(text, KIND, VERSION);
        int rows = size(saved, "rows");
        int columns = size(saved, "columns");
        int colours = size(saved, "colours");
        long seed = number(saved, "seed");
        Game game = saved.check(() -> Game.start(rows, columns, colours, seed));
        while (!saved.has("score")) {
            saved.read("swap", "\"swap\" or \"score\"");
            game = game.play(swap(saved, game)).next();
        }
        if (number(saved, "score") != game.score()) {
            throw saved.fault("the swaps score " + game.score() + CHANGED);
        }
        saved.expect("board");
        for (String row : rows(game.board())) {
            String found = saved.read("[1-9a-f]{" + columns + "}", "a row of " + columns + " candies")
                    .group();
            if (!found.equals(row)) {
                throw saved.fault("the swaps lead to the row " + row + " and not to " + found + CHANGED);
            }
        }
        saved.close();
        return game;
    }

    private static int size(SavedText saved, String label) {
        return Integer.parseInt(saved.field(label, "\\d{1,9}", "the number of " + label));
    }

    private static long number(SavedText saved, String label) {
        Long number = Longs.tryParse(saved.field(label, "-?\\d+", "a whole number as the " + label));
        if (number == null) {
            throw saved.fault("the " + label + " doesn't fit in a long");
        }
        return number;
    }

    private static Swap swap(SavedText saved, Game game) {
        Cell from = cell(saved);
        Cell to = cell(saved);
        String cells = name(from) + " and " + name(to);
        if (Math.abs(from.row() - to.row()) + Math.abs(from.column() - to.column()) != 1) {
            throw saved.fault(cells + " are not side by side");
        }
        Swap swap = new Swap(from, to);
        if (!game.legalSwaps().contains(swap)) {
            throw saved.fault("swapping " + cells + " makes no run" + CHANGED);
        }
        return swap;
    }

    private static Cell cell(SavedText saved) {
        Matcher cell = saved.read("r([1-9]\\d?)c([1-9]\\d?)", "a cell such as r1c2");
        return new Cell(Integer.parseInt(cell.group(1)) - 1, Integer.parseInt(cell.group(2)) - 1);
    }
}
