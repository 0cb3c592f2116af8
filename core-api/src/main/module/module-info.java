/** The service interfaces, discovery and text input. The internal packages are for puzzlebox's own modules. */
module org.puzzlebox {
    requires com.fasterxml.jackson.core;
    requires com.google.common;
    requires static transitive org.jspecify;

    exports org.puzzlebox;
    exports org.puzzlebox.internal;
    exports org.puzzlebox.internal.text;

    uses org.puzzlebox.Puzzle;
    uses org.puzzlebox.Solver;
}
