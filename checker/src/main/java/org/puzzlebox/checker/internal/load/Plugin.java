package org.puzzlebox.checker.internal.load;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.checker.internal.foreign.Program;
import org.puzzlebox.internal.discovery.Problem;

/**
 * One jar, class folder, compiled solution or program, in a form that can be handed to another JVM.
 *
 * @param source what the user knows it as
 * @param roots where its classes and service files are
 * @param compiled whether it was a source file or a command, whose classes no other plug-in sees
 * @param outsider its one solver, if that is not on the JVM
 */
public record Plugin(
        String source,
        List<String> roots,
        boolean compiled,
        Role role,
        @Nullable Outsider outsider) {
    /** How a plug-in came to be here. */
    public enum Role {
        /** Given with {@code --plugin} or {@code --exec}. */
        NAMED,
        /** In a folder that was given with {@code --plugin}. */
        IN_FOLDER,
        /** On {@code CLASSPATH}, or in the plugins folder. */
        AMBIENT,
        /** Given with {@code --against}. */
        EARLIER
    }

    /** A solver that is not on the JVM. */
    public record Outsider(String puzzle, String name, Program program) {}

    /** Returns the fault of one of its providers. */
    public LoadFault fault(Problem problem) {
        return outsider == null
                ? new LoadFault(source, role, problem.toString())
                : new LoadFault(
                        source,
                        outsider.name,
                        outsider.program.language().replaceFirst("[ ,].*", ""),
                        role,
                        source + " does not load: " + problem.cause());
    }

    /** Makes a plug-in of classes. */
    public Plugin(String source, List<String> roots, boolean compiled, Role role) {
        this(source, roots, compiled, role, null);
    }
}
