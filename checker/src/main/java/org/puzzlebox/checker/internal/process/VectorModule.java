package org.puzzlebox.checker.internal.process;

import java.lang.module.ModuleFinder;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.internal.discovery.Vectors;

/** The JDK's vector module, which any solver may use. Loading it prints a notice. */
public final class VectorModule {

    private VectorModule() {}

    /** Returns the options that give the module to javac or a new JVM, if this JDK has it. */
    public static List<String> options() {
        return exists() ? List.of("--add-modules=" + Vectors.MODULE) : List.of();
    }

    /** Has the solvers that want the module count as available in this JVM, because its children will have it. */
    public static void offerForChildren() {
        if (exists()) {
            Vectors.offer(Optional::empty);
        }
    }

    private static boolean exists() {
        return ModuleFinder.ofSystem().find(Vectors.MODULE).isPresent();
    }

    /** Returns whether a line of a JVM's output is the notice. */
    public static boolean isNotice(String line) {
        return line.startsWith("WARNING: Using incubator");
    }
}
