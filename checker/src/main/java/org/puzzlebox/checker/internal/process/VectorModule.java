package org.puzzlebox.checker.internal.process;

import java.lang.module.ModuleFinder;
import java.util.List;

/** The JDK's vector module, which any solver may use. Loading it prints a notice. */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /** Returns the options that give the module to javac or a new JVM, if this JDK has it. */
    public static List<String> options() {
        return ModuleFinder.ofSystem().find(NAME).isPresent() ? List.of("--add-modules=" + NAME) : List.of();
    }

    /** Returns whether a line of a JVM's output is the notice. */
    public static boolean isNotice(String line) {
        return line.startsWith("WARNING: Using incubator");
    }
}
