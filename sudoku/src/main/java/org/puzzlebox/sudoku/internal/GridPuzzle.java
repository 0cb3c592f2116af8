package org.puzzlebox.sudoku.internal;

import org.puzzlebox.BoardReader;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.TextInput;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.read.GridReader;
import org.puzzlebox.sudoku.internal.solve.Algorithm;
import org.puzzlebox.sudoku.internal.solve.Fastest;
import org.puzzlebox.sudoku.internal.solve.GridSolver;

/** What the three Sudoku puzzles share: their boards. */
abstract class GridPuzzle<A> implements Puzzle<Grid, A> {
    @Override
    public final Grid parse(String line) {
        return Grid.parse(line);
    }

    @Override
    public final BoardReader<Grid> reader(TextInput input) {
        return new GridReader(input);
    }

    /** Returns an algorithm that the tests hold against the reference, and that is not the solver's own. */
    static Algorithm authorityOver(Solver<Grid, ?> solver) {
        return solver instanceof GridSolver<?> builtIn ? builtIn.independent() : new Fastest();
    }
}
