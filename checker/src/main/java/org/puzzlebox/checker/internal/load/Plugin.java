package org.puzzlebox.checker.internal.load;

import java.util.List;

/**
 * One jar, class folder or compiled solution, in a form that can be handed to another JVM.
 *
 * @param source what the user knows it as
 * @param roots where its classes and service files are
 * @param compiled whether it was a source file, whose classes no other plug-in sees
 */
public record Plugin(String source, List<String> roots, boolean compiled, Role role) {
    /** How a plug-in came to be here. */
    public enum Role {
        /** Given with {@code --plugin}. */
        NAMED,
        /** In a folder that was given with {@code --plugin}. */
        IN_FOLDER,
        /** On {@code CLASSPATH}, or in the plugins folder. */
        AMBIENT,
        /** Given with {@code --against}. */
        EARLIER
    }
}
