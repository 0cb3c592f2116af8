package org.puzzlebox.internal;

import java.lang.module.ModuleFinder;
import java.util.List;
import java.util.Optional;

/** How the JDK's vector module gets to the JVMs that solve boards, and to no others: it prints a notice. */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private static volatile boolean delegated;

    private VectorModule() {}

    /** Declares that this JVM solves nothing itself, and speaks for JVMs that are started with {@link #jvmOptions}. */
    public static void speakForOtherJvms() {
        delegated = true;
    }

    /** Returns whether solvers will have the module. */
    public static boolean isAvailable() {
        return find().isPresent() || (delegated && !jvmOptions().isEmpty());
    }

    /** Returns the module, if this JVM has it. */
    public static Optional<Module> find() {
        return ModuleLayer.boot().findModule(NAME);
    }

    /** Returns the options that give the module to a new JVM, if this JDK has it. */
    public static List<String> jvmOptions() {
        boolean installed = ModuleFinder.ofSystem().find(NAME).isPresent();
        return installed ? List.of("--add-modules=" + NAME) : List.of();
    }
}
