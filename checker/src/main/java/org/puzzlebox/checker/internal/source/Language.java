package org.puzzlebox.checker.internal.source;

import java.io.IOException;
import java.util.List;

/** A language in which solutions are written. To add one, extend {@link DriverLanguage} and list it in {@link Languages}. */
public interface Language {
    /** Returns what people call it. */
    String name();

    /** Returns how the names of its files end. */
    List<String> endings();

    /** Returns a regular expression that finds the definition of a solution, given one for its method's name. */
    String definition(String method);

    /** Returns whether its files can bring a puzzle. Those are built first, since other files may solve that puzzle. */
    default boolean mayDeclarePuzzles() {
        return false;
    }

    /** Builds the solvers in some code, or throws {@link BuildException}. None of that code runs. */
    List<Build> build(SourceCode code) throws IOException;
}
