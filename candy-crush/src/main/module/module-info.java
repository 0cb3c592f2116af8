/** Candy Crush. The providers repeat the service files, which the module path does not read. */
module org.puzzlebox.candycrush {
    requires transitive org.puzzlebox;
    requires com.google.common;

    exports org.puzzlebox.candycrush;

    provides org.puzzlebox.Puzzle with
            org.puzzlebox.candycrush.internal.MovePuzzle,
            org.puzzlebox.candycrush.internal.SettlePuzzle;
    provides org.puzzlebox.Solver with
            org.puzzlebox.candycrush.internal.solve.ExhaustiveMoveSolver,
            org.puzzlebox.candycrush.internal.solve.IterativeSolver,
            org.puzzlebox.candycrush.internal.solve.RecursiveSolver,
            org.puzzlebox.candycrush.internal.bitboard.BitboardMoveSolver,
            org.puzzlebox.candycrush.internal.bitboard.BitboardSolver;
}
