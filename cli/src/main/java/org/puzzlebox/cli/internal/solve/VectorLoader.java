package org.puzzlebox.cli.internal.solve;

import java.util.Optional;
import org.puzzlebox.internal.discovery.Vectors;

/**
 * Loads the vector module while the program runs. Unlike {@code --add-modules}, that prints no warning, and a short run
 * never pays for it.
 *
 * <p>It calls a method that is internal to the JDK, which a solver's {@code .flags} file has to export.
 */
public final class VectorLoader implements Vectors.Loader {
    @Override
    public Optional<Module> load() {
        try {
            return Optional.of((Module) Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, Vectors.MODULE));
        } catch (ReflectiveOperationException notInThisJvm) {
            return Optional.empty();
        }
    }
}
