package org.puzzlebox.internal.discovery;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives the JDK's vector module to the solvers that are faster with it.
 *
 * <p>A JVM has the module if it was started with {@code --add-modules}. The program that hosts the solvers may also
 * offer to load it on demand.
 */
public final class Vectors {
    /** The module's name. */
    public static final String MODULE = "jdk.incubator.vector";

    private static volatile @Nullable Loader offered;

    private static volatile boolean longRun;

    private Vectors() {}

    /** Loads the module into the running JVM. */
    public interface Loader {
        /** Returns the module, or nothing if that fails. */
        Optional<Module> load();
    }

    /** Has the solvers that want the module count as available. Where it then fails to load, they do without it. */
    public static void offer(Loader loader) {
        offered = loader;
    }

    /** Tells the solvers that enough work is coming to pay for compiling their vector code. */
    public static void expectLongRun() {
        longRun = true;
    }

    /** Returns whether a solver need not wait to see that there is much work. */
    public static boolean isLongRun() {
        return longRun;
    }

    /** Returns whether the module is there or on offer, without loading it. */
    public static boolean areOffered() {
        return offered != null || ModuleLayer.boot().findModule(MODULE).isPresent();
    }

    /** Returns the module, and loads it if it has to. That takes longer than thousands of boards do. */
    public static Optional<Module> load() {
        Loader loader = offered;
        Optional<Module> module = ModuleLayer.boot().findModule(MODULE);
        return module.isPresent() || loader == null ? module : loader.load();
    }
}
