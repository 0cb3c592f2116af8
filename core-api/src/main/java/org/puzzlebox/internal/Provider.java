package org.puzzlebox.internal;

import java.util.function.Supplier;

/**
 * A service provider that loaded.
 *
 * @param instance made once, to be asked about names and traits
 * @param factory makes more instances
 * @param source the jar, folder or source file that it came from
 */
public record Provider<S>(S instance, Supplier<S> factory, String source, Origin origin) {
    /** How a provider got here. Earlier constants count as earlier on the classpath. */
    public enum Origin {
        SOURCE_PLUGIN,
        PLUGIN,
        CLASSPATH
    }
}
