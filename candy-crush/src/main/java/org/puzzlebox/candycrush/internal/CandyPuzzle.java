package org.puzzlebox.candycrush.internal;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.BoardReader;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Style;
import org.puzzlebox.TextInput;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Cell;
import org.puzzlebox.candycrush.internal.board.Shared;

/** What the two Candy Crush puzzles share: their boards. */
abstract class CandyPuzzle<A> implements Puzzle<CandyBoard, A> {
    @Override
    public final CandyBoard parse(String line) {
        return CandyReader.oneLine(line);
    }

    /** Copies a candy into another cell, or exchanges the two. */
    @Override
    public final Optional<CandyBoard> mutate(CandyBoard board, Random random) {
        Supplier<Cell> any = () -> new Cell(random.nextInt(board.rows()), random.nextInt(board.columns()));
        Cell from = any.get();
        Cell to = any.get();
        int[][] rows = board.toArray();
        rows[to.row()][to.column()] = board.get(from);
        rows[from.row()][from.column()] = board.get(random.nextBoolean() ? to : from);
        return Optional.of(CandyBoard.of(rows));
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
