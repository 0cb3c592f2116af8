package org.puzzlebox.candycrush.internal.solve;

import com.google.auto.service.AutoService;
import com.google.common.collect.ImmutableMap;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.candycrush.Cell;
import org.puzzlebox.candycrush.Settled;
import org.puzzlebox.candycrush.internal.board.Rules;
import org.puzzlebox.candycrush.internal.board.Shared;

/**
 * The reference: marks runs into a set with a three-cell window, removes them, drops each column with two pointers,
 * and recurses. A round costs O(cells), and a frame of the stack.
 */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class RecursiveSolver implements Solver<CandyBoard, Settled> {
    private long allRounds;
    private long cellsScanned;
    private long marks;

    @Override
    public PuzzleId<CandyBoard, Settled> puzzle() {
        return CandyCrush.ID;
    }

    @Override
    public String name() {
        return "recursive";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public Settled solve(CandyBoard board) {
        try {
            return settle(board.toArray(), 0, 0);
        } catch (StackOverflowError e) {
            throw new IllegalStateException(
                    "the cascade has more rounds than the stack has room for; use iterative or bitboard", e);
        }
    }

    @Override
    public Map<String, Long> counts() {
        return ImmutableMap.of("rounds", allRounds, "cells", cellsScanned, "set insertions", marks);
    }

    private Settled settle(int[][] rows, int rounds, int removed) {
        int crushed = crush(rows);
        return crushed == 0
                ? new Settled(Shared.adopt(rows), rounds, removed)
                : settle(rows, rounds + 1, removed + crushed);
    }

    private int crush(int[][] rows) {
        cellsScanned += (long) rows.length * rows[0].length;
        Set<Cell> marked = new HashSet<>();
        for (int r = 0; r < rows.length; r++) {
            SearchInterruptedException.throwIfInterrupted();
            for (int c = 0; c < rows[r].length; c++) {
                int candy = rows[r][c];
                if (candy != 0 && c + 2 < rows[r].length && rows[r][c + 1] == candy && rows[r][c + 2] == candy) {
                    Collections.addAll(marked, new Cell(r, c), new Cell(r, c + 1), new Cell(r, c + 2));
                    marks += 3;
                }
                if (candy != 0 && r + 2 < rows.length && rows[r + 1][c] == candy && rows[r + 2][c] == candy) {
                    Collections.addAll(marked, new Cell(r, c), new Cell(r + 1, c), new Cell(r + 2, c));
                    marks += 3;
                }
            }
        }
        if (!marked.isEmpty()) {
            marked.forEach(cell -> rows[cell.row()][cell.column()] = 0);
            Rules.drop(rows);
            allRounds++;
        }
        return marked.size();
    }
}
