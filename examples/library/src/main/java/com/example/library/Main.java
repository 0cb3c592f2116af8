package com.example.library;

import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;

/** Solves the grid in its first argument. */
public final class Main {
    private Main() {}

    /** Prints a solution, or {@code none}. */
    public static void main(String[] args) {
        System.out.println(Sudoku.solve(args[0]).solution().map(Grid::toLine).orElse("none"));
    }
}
