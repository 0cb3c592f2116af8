package org.puzzlebox.checker.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.checker.internal.load.Plugin;
import org.puzzlebox.internal.discovery.Origin;
import org.puzzlebox.internal.discovery.Problem;
import org.puzzlebox.internal.discovery.Traits;

/** Asks solvers for their traits in a child JVM, which starts on demand. Even a static initialiser may loop or exit. */
final class Census implements AutoCloseable {
    /** The time that any solver has to load, however short the limit for a board. */
    static final long LEAST_NANOS = 15_000_000_000L;

    private final List<Plugin> plugins;
    private final @Nullable Consumer<String> prints;
    private final long limit;
    private @Nullable ChildJvm child;

    /** Takes what {@link ChildJvm} does for prints, and the nanoseconds that each solver has. */
    Census(List<Plugin> plugins, @Nullable Consumer<String> prints, long limit) {
        this.plugins = plugins;
        // A solver is loaded again to be run, and prints then.
        this.prints = prints == null ? null : text -> {};
        this.limit = limit;
    }

    Optional<Traits> describe(Origin solver, Consumer<Problem> problems) {
        boolean used = child != null;
        if (child == null) {
            child = ChildRunner.start(List.of(), prints, new Request.Open(plugins));
        }
        Request.Description reply;
        try {
            reply = child.ask(new Request.Describe(solver, limit), Request.Description.class, limit);
        } catch (ChildJvm.Lost e) {
            close();
            if (used) {
                // A thread of an earlier solver may have done it.
                return describe(solver, problems);
            }
            reply = new Request.Description(null, "it " + e.getMessage());
        }
        if (reply.traits() == null) {
            close();
            problems.accept(new Problem(solver.className(), solver.source(), reply.cause()));
        }
        return Optional.ofNullable(reply.traits());
    }

    @Override
    public void close() {
        if (child != null) {
            child.close();
            child = null;
        }
    }
}
