package org.puzzlebox.testing;

import static com.google.common.base.Preconditions.checkState;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.LineBlock;
import org.puzzlebox.Puzzle;
import org.puzzlebox.TextInput;

/** Reads a text to its end, for the tests and the fuzzer that hold every puzzle's reader to its contract. */
public final class Reading {
    private Reading() {}

    /** Returns each board's one-line form, or {@code LINE: cause} for a bad one, or {@code stop: cause} to end. */
    public static List<String> of(Puzzle<?, ?> puzzle, TextInput input) {
        BoardReader<?> reader = puzzle.reader(input);
        List<String> items = new ArrayList<>();
        while (true) {
            try {
                Board board = reader.next().orElse(null);
                if (board == null) {
                    return items;
                }
                checkState(puzzle.parse(board.toLine()).equals(board), "%s does not read back", board);
                items.add(board.toLine());
                reader.lineParser().ifPresent(parser -> readBlock(input, parser, items));
            } catch (BoardFormatException e) {
                checkState(e.line() > 0, "a fault has no line: %s", e.getMessage());
                items.add(e.line() + ": " + e.getMessage());
            } catch (IOException e) {
                items.add("stop: " + e.getMessage());
                return items;
            }
            checkState(items.size() <= input.offset(), "the reader is not getting anywhere");
        }
    }

    private static void readBlock(TextInput input, LineBlock.Parser<? extends Board> parser, List<String> items) {
        LineBlock block = input.peekBlock(200);
        if (block != null) {
            LineBlock.Parsed<? extends Board> parsed = block.parse(parser);
            parsed.values().forEach(board -> items.add(board.toLine()));
            input.skipBlock(parsed.values().size(), parsed.length());
        }
    }

    /** Reads a string. */
    public static List<String> of(Puzzle<?, ?> puzzle, String text) {
        return of(puzzle, TextInput.of(text));
    }
}
