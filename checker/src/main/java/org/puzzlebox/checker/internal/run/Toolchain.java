package org.puzzlebox.checker.internal.run;

import java.io.Serializable;
import org.puzzlebox.Solver;

/**
 * What runs a solver.
 *
 * @param language its bare name, such as {@code Python}
 * @param description the same with its version or flags
 * @param inJvm whether the solver's work is done in the JVM that calls it
 */
public record Toolchain(String language, String description, boolean inJvm) implements Serializable {
    /** That of every class that implements {@link Solver} itself. */
    public static final Toolchain JAVA = new Toolchain("Java", "Java", true);
}
