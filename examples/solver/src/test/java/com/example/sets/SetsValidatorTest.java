package com.example.sets;

import org.puzzlebox.Solver;
import org.puzzlebox.checker.SolverContract;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Validity;

class SetsValidatorTest extends SolverContract<Grid, Validity> {
    @Override
    protected Solver<Grid, Validity> newSolver() {
        return new SetsValidator();
    }
}
