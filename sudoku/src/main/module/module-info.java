/** Sudoku. The providers repeat the service files, which the module path does not read. */
module org.puzzlebox.sudoku {
    requires transitive org.puzzlebox;
    requires com.google.common;
    requires java.xml;
    requires jdk.management;
    requires org.apache.commons.csv;

    exports org.puzzlebox.sudoku;

    provides org.puzzlebox.Puzzle with
            org.puzzlebox.sudoku.internal.CountPuzzle,
            org.puzzlebox.sudoku.internal.SolvePuzzle,
            org.puzzlebox.sudoku.internal.ValidPuzzle;
    provides org.puzzlebox.Solver with
            org.puzzlebox.sudoku.internal.solve.Providers.BacktrackingCounter,
            org.puzzlebox.sudoku.internal.solve.Providers.BacktrackingSolver,
            org.puzzlebox.sudoku.internal.solve.Providers.BandsCounter,
            org.puzzlebox.sudoku.internal.solve.Providers.BandsSolver,
            org.puzzlebox.sudoku.internal.solve.Providers.DancingLinksCounter,
            org.puzzlebox.sudoku.internal.solve.Providers.DancingLinksSolver,
            org.puzzlebox.sudoku.internal.solve.Providers.LanesCounter,
            org.puzzlebox.sudoku.internal.solve.Providers.LanesSolver,
            org.puzzlebox.sudoku.internal.solve.Providers.LearningCounter,
            org.puzzlebox.sudoku.internal.solve.Providers.LearningSolver,
            org.puzzlebox.sudoku.internal.valid.BitmaskValidator,
            org.puzzlebox.sudoku.internal.valid.MapValidator,
            org.puzzlebox.sudoku.internal.valid.TableValidator;
}
