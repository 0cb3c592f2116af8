package org.puzzlebox.candycrush.internal;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.puzzlebox.BoardReader;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Style;
import org.puzzlebox.TextInput;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Shared;

/** What the two Candy Crush puzzles share: their boards. */
abstract class CandyPuzzle<A> implements Puzzle<CandyBoard, A> {
    @Override
    public final CandyBoard parse(String line) {
        return CandyReader.oneLine(line);
    }

    @Override
    public final Optional<CandyBoard> mutate(CandyBoard board, Random random) {
        return Optional.of(CandyMutations.of(board, random));
    }

    @Override
    public final String draw(CandyBoard board, Style style) {
        return CandyText.draw(Shared.rows(board), List.of(), style);
    }

    @Override
    public final int size(CandyBoard board) {
        return board.rows() * board.columns();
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
