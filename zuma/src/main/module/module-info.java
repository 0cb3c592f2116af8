/** Zuma. The providers repeat the service files, which the module path does not read. */
module org.puzzlebox.zuma {
    requires transitive org.puzzlebox;
    requires com.google.common;

    exports org.puzzlebox.zuma;

    provides org.puzzlebox.Puzzle with
            org.puzzlebox.zuma.internal.ZumaPuzzle;
    provides org.puzzlebox.Solver with
            org.puzzlebox.zuma.internal.solve.MemoizedSolver,
            org.puzzlebox.zuma.internal.solve.PlainSolver,
            org.puzzlebox.zuma.internal.solve.WholeRunsSolver,
            org.puzzlebox.zuma.internal.bounded.BoundedSolver;
}
