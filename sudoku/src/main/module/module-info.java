/** Sudoku. The providers repeat the service files, which the module path does not read. */
module org.puzzlebox.sudoku {
    requires transitive org.puzzlebox;
    requires com.google.common;
    requires java.xml;

    exports org.puzzlebox.sudoku;

    provides org.puzzlebox.Puzzle with
            org.puzzlebox.sudoku.internal.CanonicalPuzzle,
            org.puzzlebox.sudoku.internal.CountPuzzle,
            org.puzzlebox.sudoku.internal.RatePuzzle,
            org.puzzlebox.sudoku.internal.SolvePuzzle,
            org.puzzlebox.sudoku.internal.ValidPuzzle;
    provides org.puzzlebox.Solver with
            org.puzzlebox.sudoku.internal.canonical.ArrangementsSolver,
            org.puzzlebox.sudoku.internal.canonical.MinlexSolver,
            org.puzzlebox.sudoku.internal.logic.RateSolver,
            org.puzzlebox.sudoku.internal.solve.BacktrackingSolver.Counting,
            org.puzzlebox.sudoku.internal.solve.BacktrackingSolver.Solving,
            org.puzzlebox.sudoku.internal.solve.BandsSolver.Counting,
            org.puzzlebox.sudoku.internal.solve.BandsSolver.Solving,
            org.puzzlebox.sudoku.internal.solve.DancingLinksSolver.Counting,
            org.puzzlebox.sudoku.internal.solve.DancingLinksSolver.Solving,
            org.puzzlebox.sudoku.internal.solve.LanesSolver.Counting,
            org.puzzlebox.sudoku.internal.solve.LanesSolver.Solving,
            org.puzzlebox.sudoku.internal.solve.LearningSolver.Counting,
            org.puzzlebox.sudoku.internal.solve.LearningSolver.Solving,
            org.puzzlebox.sudoku.internal.solve.SinglesSolver.Counting,
            org.puzzlebox.sudoku.internal.solve.SinglesSolver.Solving,
            org.puzzlebox.sudoku.internal.valid.BitmaskValidator,
            org.puzzlebox.sudoku.internal.valid.MapValidator,
            org.puzzlebox.sudoku.internal.valid.TableValidator;
}
