package org.puzzlebox.sudoku.internal;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.puzzlebox.BoardReader;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.Style;
import org.puzzlebox.TextInput;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.cases.Mutations;
import org.puzzlebox.sudoku.internal.read.GridReader;
import org.puzzlebox.sudoku.internal.solve.Algorithm;
import org.puzzlebox.sudoku.internal.solve.Fastest;
import org.puzzlebox.sudoku.internal.solve.GridSolver;

/** What the Sudoku puzzles share: their boards. */
abstract class GridPuzzle<A> implements Puzzle<Grid, A> {
    @Override
    public final Grid parse(String line) {
        return Grid.parse(line);
    }

    @Override
    public final BoardReader<Grid> reader(TextInput input) {
        return new GridReader(input);
    }

    @Override
    public Optional<Grid> mutate(Grid grid, Random random) {
        return Optional.of(Mutations.of(grid, random));
    }

    @Override
    public final String draw(Grid grid, Style style) {
        return GridText.draw(grid, grid, List.of(), style);
    }

    @Override
    public final int size(Grid grid) {
        return grid.size() * grid.size() - grid.clues();
    }

    /** Returns an algorithm that the tests hold against the reference, and that is not the solver's own. */
    static Algorithm authorityOver(Solver<Grid, ?> solver) {
        return solver instanceof GridSolver<?> builtIn ? builtIn.independent() : new Fastest();
    }
}
