package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.TextInput;
import org.puzzlebox.testing.Reading;

/** Jazzer's target. {@link Reading} lets only our own format error pass, and has every board read back. */
public final class ReaderFuzzer {
    private static final List<Puzzle<?, ?>> PUZZLES = Catalog.load().puzzles();

    private static final Map<Puzzle<?, ?>, String> BOARDS = new HashMap<>();

    private ReaderFuzzer() {}

    /** The first byte picks the puzzle. The second stands for a whole board, which chance would never spell out. */
    public static void fuzzerTestOneInput(byte[] data) {
        if (data.length < 2) {
            return;
        }
        Puzzle<?, ?> puzzle = PUZZLES.get(Math.floorMod(data[0], PUZZLES.size()));
        String board = BOARDS.computeIfAbsent(
                puzzle, each -> each.examples().get(0).board().toLine());
        byte[] file = new String(data, 2, data.length - 2, ISO_8859_1)
                .replace(Character.toString(data[1] & 0xFF), board)
                .getBytes(ISO_8859_1);
        TextInput input;
        try {
            input = TextInput.of(new ByteArrayInputStream(file));
        } catch (IOException notText) {
            return;
        }
        var unused = Reading.of(puzzle, input);
    }
}
