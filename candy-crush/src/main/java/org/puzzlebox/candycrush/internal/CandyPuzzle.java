package org.puzzlebox.candycrush.internal;

import java.util.List;
import java.util.stream.Stream;
import org.puzzlebox.BoardReader;
import org.puzzlebox.Puzzle;
import org.puzzlebox.TextInput;
import org.puzzlebox.candycrush.CandyBoard;

/** What the two Candy Crush puzzles share: their boards. */
abstract class CandyPuzzle<A> implements Puzzle<CandyBoard, A> {
    @Override
    public final CandyBoard parse(String line) {
        return CandyReader.oneLine(line);
    }

    @Override
    public final BoardReader<CandyBoard> reader(TextInput input) {
        return new CandyReader(input);
    }

    @Override
    public final Stream<CandyBoard> smaller(CandyBoard board) {
        return CandyCases.smaller(board);
    }

    /** Reads lines of a board, a space and an answer. */
    static List<Example<CandyBoard>> examples(String lines) {
        return lines.lines()
                .map(line -> line.split(" ", 2))
                .map(parts -> new Example<>(CandyReader.oneLine(parts[0]), parts[1]))
                .toList();
    }
}
