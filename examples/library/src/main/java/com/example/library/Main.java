package com.example.library;

import org.puzzlebox.Catalog;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;

/** Solves the grid in its first argument. */
public final class Main {
    private Main() {}

    /** Prints a solution or {@code none}, and the name of the solver that answered. */
    public static void main(String[] args) {
        Solver<Grid, Answer> solver = Catalog.load().defaultSolver(Sudoku.ID);
        Answer answer = solver.solve(Grid.parse(args[0]));
        System.out.println(answer.solution().map(Grid::toLine).orElse("none") + " by " + solver.name());
    }
}
