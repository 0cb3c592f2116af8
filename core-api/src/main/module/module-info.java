/** The service interfaces, discovery and text input. */
@SuppressWarnings("module") // The modules that are named below are built after this one.
module org.puzzlebox {
    requires com.fasterxml.jackson.core;
    requires com.google.common;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires static transitive org.jspecify;

    exports org.puzzlebox;
    exports org.puzzlebox.text;
    exports org.puzzlebox.internal.discovery to
            org.puzzlebox.benchmarks,
            org.puzzlebox.candycrush,
            org.puzzlebox.checker,
            org.puzzlebox.cli,
            org.puzzlebox.sudoku,
            org.puzzlebox.zuma;
    exports org.puzzlebox.internal.routing to
            org.puzzlebox.candycrush,
            org.puzzlebox.checker,
            org.puzzlebox.cli,
            org.puzzlebox.sudoku,
            org.puzzlebox.zuma;
    exports org.puzzlebox.internal.text to
            org.puzzlebox.benchmarks,
            org.puzzlebox.candycrush,
            org.puzzlebox.checker,
            org.puzzlebox.cli,
            org.puzzlebox.sudoku,
            org.puzzlebox.zuma;

    uses org.puzzlebox.Puzzle;
    uses org.puzzlebox.Solver;
}
