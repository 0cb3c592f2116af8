package org.puzzlebox.checker.internal.plugin;

import java.io.Serializable;
import java.util.List;
import org.puzzlebox.checker.internal.source.Solution;
import org.puzzlebox.internal.discovery.Provider;
import org.puzzlebox.internal.discovery.ProviderFailure;

/**
 * One jar, class folder, built source file or program, in a form that can be handed to another JVM.
 *
 * @param source what the user knows it as
 * @param name the least of its path that tells it from the other plug-ins
 * @param roots where its classes and service files are
 * @param standalone whether it was a source file or a command, whose classes no other plug-in sees
 * @param solutions its solvers that no service file declares
 */
public record Plugin(
        String source, String name, List<String> roots, boolean standalone, Role role, List<Solution> solutions)
        implements Serializable {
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

    /** Returns the {@linkplain Provider#id id} of one of its solutions. */
    static String idOf(int solution) {
        return "#" + solution;
    }

    /** Returns the failure of one of its providers, as the user is told of it. */
    LoadFailure failure(ProviderFailure failure) {
        for (int i = 0; i < solutions.size(); i++) {
            if (failure.className().equals(idOf(i))) {
                Solution solution = solutions.get(i);
                return new LoadFailure(
                        source,
                        solution.name(),
                        solution.toolchain().language(),
                        role,
                        source + " does not load: " + failure.cause());
            }
        }
        return new LoadFailure(source, role, failure.toString());
    }
}
