package org.puzzlebox.checker.internal.plugin;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.internal.discovery.Provider;

/**
 * Where a solver is to be found.
 *
 * @param id that of its {@link Provider}
 * @param source its jar, folder or source file, for people to read
 * @param plugin the place of its plug-in among all plug-ins, or {@link #CLASSPATH}
 * @param standalone as its plug-in is. Such a solver takes another name if its own is taken, and is not shadowed
 */
record Origin(String id, String source, int plugin, boolean standalone, Plugin.Role role) implements Serializable {
    /** The place of a solver that is on the JVM's own classpath. */
    static final int CLASSPATH = -1;

    // The JVM builds a record's own methods on first use, which would be a tenth of the time of a short run.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Origin that
                && id.equals(that.id)
                && source.equals(that.source)
                && plugin == that.plugin
                && standalone == that.standalone
                && role == that.role;
    }

    @Override
    public int hashCode() {
        return 31 * id.hashCode() + plugin;
    }
}
