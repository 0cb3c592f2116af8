package org.puzzlebox.checker.internal.search;

import com.google.common.base.Suppliers;
import java.util.Map;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/** A board with its {@linkplain Puzzle#measures measures}. Any thread may use it. */
public final class MeasuredBoard<B extends Board> {
    private final B board;
    private final Supplier<Map<String, Integer>> measures;

    private MeasuredBoard(B board, Supplier<Map<String, Integer>> measures) {
        this.board = board;
        this.measures = measures;
    }

    /** Returns a board that its puzzle measures once, when that is first needed. */
    public static <B extends Board> MeasuredBoard<B> by(Puzzle<B, ?> puzzle, B board) {
        return new MeasuredBoard<>(board, Suppliers.memoize(() -> puzzle.measures(board)));
    }

    /** Returns a board with these measures. */
    public static <B extends Board> MeasuredBoard<B> of(B board, Map<String, Integer> measures) {
        return new MeasuredBoard<>(board, () -> measures);
    }

    /** Returns the board itself. */
    public B board() {
        return board;
    }

    /** Returns the measures, in the puzzle's order. */
    public Map<String, Integer> measures() {
        return measures.get();
    }

    /** Returns the {@linkplain Puzzle#STEPS steps} of a textbook method, or 0 if they are not counted. */
    public int steps() {
        return measures().getOrDefault(Puzzle.STEPS, 0);
    }
}
