package com.example.library;

import org.puzzlebox.Catalog;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;

/** Solves the grid in its first argument. */
public final class Main {
    private Main() {}

    /** Prints a solution or {@code none}, and the solver that the classpath puts first. */
    public static void main(String[] args) {
        String solution = Sudoku.solve(args[0]).solution().map(Grid::toLine).orElse("none");
        System.out.println(
                solution + " by " + Catalog.load().defaultSolver(Sudoku.ID).name());
    }
}
