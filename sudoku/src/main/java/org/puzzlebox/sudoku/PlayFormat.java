package org.puzzlebox.sudoku;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.puzzlebox.internal.text.SavedText;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.grid.Symbols;

/**
 * The stored form of a {@link Play}. Later releases must go on reading every version that was released.
 *
 * <pre>
 * puzzlebox sudoku version 1
 * symbols .123456789       the empty cell and the nine digits, as the puzzle is written
 * puzzle 53..7....6..      and so on, for 81 cells
 * move r1c3=4              an entry, or 0 for none. Rows and columns count from 1
 * move r1c4:26 r1c6:248    the digits that are still marked in a cell
 * end 0123abcd
 * </pre>
 *
 * <p>A move lists what it changed, and not the hint that it followed. So a later release may give other hints, and still
 * restore the game.
 */
final class PlayFormat {
    private static final String KIND = "sudoku";
    private static final int VERSION = 1;

    private PlayFormat() {}

    static String write(Play play) {
        List<String> moves = new ArrayList<>();
        Play after = play;
        for (Optional<Play> before = play.undo(); before.isPresent(); before = after.undo()) {
            moves.add(move(before.get(), after));
            after = before.get();
        }
        Collections.reverse(moves);
        List<String> lines = new ArrayList<>();
        lines.add("symbols " + Shared.alphabet(play.puzzle()).substring(0, 10));
        lines.add("puzzle " + play.puzzle().toLine());
        lines.addAll(moves);
        return SavedText.write(KIND, VERSION, lines);
    }

    private static String move(Play before, Play after) {
        StringBuilder line = new StringBuilder("move");
        for (int cell = 0; cell < 81; cell++) {
            int digit = Shared.cells(after.grid())[cell];
            if (digit != Shared.cells(before.grid())[cell]) {
                line.append(' ').append(Play.name(cell)).append('=').append(digit);
            }
            if (after.marks(cell) != before.marks(cell)) {
                line.append(' ').append(Play.name(cell)).append(':').append(digits(after.marks(cell)));
            }
        }
        return line.toString();
    }

    private static String digits(int marks) {
        return IntStream.rangeClosed(1, 9)
                .filter(digit -> (marks & Play.bit(digit)) != 0)
                .mapToObj(Integer::toString)
                .collect(joining());
    }

    static Play read(String text) {
        SavedText saved = SavedText.open(text, KIND, VERSION);
        Grid puzzle = puzzle(saved);
        Play play = saved.check(() -> Play.of(puzzle));
        while (!saved.isAtEnd()) {
            saved.expect("move");
            play = readMove(saved, play);
        }
        saved.close();
        return play;
    }

    private static Grid puzzle(SavedText saved) {
        String symbols = saved.field("symbols", "[!-~]{10}", "10 symbols");
        String line = saved.field("puzzle", "[!-~]{81}", "81 cells");
        byte[] cells = new byte[81];
        for (int cell = 0; cell < 81; cell++) {
            cells[cell] = (byte) symbols.indexOf(line.charAt(cell));
            if (cells[cell] < 0) {
                throw saved.fault(
                        Play.name(cell) + " is \"" + line.charAt(cell) + "\", but the symbols are " + symbols);
            }
        }
        return Shared.adopt(Shape.CLASSIC, cells, Symbols.USUAL.startsWith(symbols) ? Symbols.USUAL : symbols);
    }

    private static Play readMove(SavedText saved, Play before) {
        Grid grid = before.grid();
        int[] marks = IntStream.range(0, 81).map(before::marks).toArray();
        while (!saved.isAtEnd() && !saved.has("move")) {
            Matcher change = saved.read("r([1-9])c([1-9])(?:=(\\d)|:([1-9]{0,9}))", "a move such as r1c3=4 or r1c3:24");
            int row = Integer.parseInt(change.group(1)) - 1;
            int column = Integer.parseInt(change.group(2)) - 1;
            if (change.group(3) == null) {
                marks[9 * row + column] = change.group(4)
                        .chars()
                        .map(digit -> Play.bit(digit - '0'))
                        .reduce(0, (a, b) -> a | b);
            } else if (before.puzzle().get(row, column) == 0) {
                grid = grid.with(row, column, Integer.parseInt(change.group(3)));
            } else {
                throw saved.fault(Play.name(9 * row + column) + " holds a clue, so no move can change it");
            }
        }
        return before.then(grid, marks);
    }
}
