package org.puzzlebox.checker.internal.run;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.stream.Stream;
import org.puzzlebox.Solver;

/**
 * What runs a solver.
 *
 * @param language its bare name, such as {@code Python}
 * @param version the interpreter or compiler of a LeetCode solution, such as {@code Python 3.11.7}; empty for other solvers
 * @param remark what else bears on a verdict or a time, such as the compiler's flags; may be empty
 * @param inJvm whether the solver's work is done in the JVM that calls it
 */
public record Toolchain(String language, String version, String remark, boolean inJvm) implements Serializable {
    /** That of every class that implements {@link Solver} itself. */
    public static final Toolchain JAVA = new Toolchain("Java", "", "", true);

    /** Returns all that is known of it, such as {@code C++, g++ 12.2.0, -O2 -std=c++17}. */
    public String description() {
        return Stream.of(version.startsWith(language) ? "" : language, version, remark)
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }
}
