package org.puzzlebox.checker.internal.plugin;

import java.io.Serializable;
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
}
