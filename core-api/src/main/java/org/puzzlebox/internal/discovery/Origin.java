package org.puzzlebox.internal.discovery;

import org.jspecify.annotations.Nullable;

/**
 * Where a solver is to be found.
 *
 * @param source its jar, folder or source file, for people to read
 * @param plugin the place of its plug-in among all plug-ins, or {@link #CLASSPATH}
 * @param givesWay whether it takes another name, and is not shadowed, if its own is taken
 */
public record Origin(String className, String source, int plugin, boolean givesWay) {
    /** The place of a solver that is on the JVM's own classpath. */
    public static final int CLASSPATH = -1;

    // As for PuzzleId, these are written out so that a closed class loader can be collected.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Origin origin && className.equals(origin.className) && plugin == origin.plugin;
    }

    @Override
    public int hashCode() {
        return className.hashCode() + plugin;
    }

    /** Returns whether the solver is on the JVM's own classpath. */
    public boolean builtIn() {
        return plugin == CLASSPATH;
    }
}
