package org.puzzlebox.candycrush.internal.solve;

import com.google.auto.service.AutoService;
import com.google.common.collect.ImmutableMap;
import java.util.Map;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.CandyCrush;
import org.puzzlebox.candycrush.Settled;
import org.puzzlebox.candycrush.internal.board.Rules;
import org.puzzlebox.candycrush.internal.board.Shared;

/** Plays the rounds in a loop, and marks runs in the array itself. A round costs O(cells). */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class IterativeSolver implements Solver<CandyBoard, Settled> {
    private long allRounds;
    private long cellsScanned;

    @Override
    public PuzzleId<CandyBoard, Settled> puzzle() {
        return CandyCrush.ID;
    }

    @Override
    public String name() {
        return "iterative";
    }

    @Override
    public int priority() {
        return 20;
    }

    @Override
    public Settled solve(CandyBoard board) {
        int[][] rows = board.toArray();
        int rounds = 0;
        int removed = 0;
        while (Rules.markRuns(rows)) {
            SearchInterruptedException.throwIfInterrupted();
            removed += Rules.drop(rows);
            rounds++;
        }
        allRounds += rounds;
        cellsScanned += (rounds + 1L) * board.rows() * board.columns();
        return new Settled(Shared.adopt(rows), rounds, removed);
    }

    @Override
    public Map<String, Long> counts() {
        return ImmutableMap.of("rounds", allRounds, "cells", cellsScanned);
    }
}
