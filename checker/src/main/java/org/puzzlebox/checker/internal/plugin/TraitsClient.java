package org.puzzlebox.checker.internal.plugin;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.checker.internal.process.ChildJvm;
import org.puzzlebox.checker.internal.process.JvmOptions;
import org.puzzlebox.checker.internal.process.Workplace;
import org.puzzlebox.checker.internal.run.Traits;
import org.puzzlebox.internal.discovery.ProviderFailure;

/** Asks solvers for their traits in a child JVM, which starts on demand. Even a static initialiser may loop or exit. */
final class TraitsClient implements AutoCloseable {
    private final List<Plugin> plugins;
    private final Workplace workplace;
    private final Duration limit;
    private @Nullable ChildJvm child;

    /** Takes the time that each solver has to load. */
    TraitsClient(List<Plugin> plugins, Workplace workplace, Duration limit) {
        this.plugins = plugins;
        // A solver is loaded again to be run, and prints then.
        this.workplace = workplace.muted();
        this.limit = limit;
    }

    Optional<Traits> describe(Origin solver, Consumer<ProviderFailure> failures) {
        boolean used = child != null;
        if (child == null) {
            child = new ChildJvm(TraitsServer.class, JvmOptions.SHORT_LIVED, workplace, ChildJvm.USUAL_HEAP_MB);
        }
        TraitsServer.Reply reply;
        try {
            reply = child.ask(new TraitsServer.Describe(plugins, solver, limit), limit.toNanos());
        } catch (ChildJvm.LostException e) {
            close();
            if (used) {
                // A thread of an earlier solver may have done it.
                return describe(solver, failures);
            }
            reply = new TraitsServer.Reply(null, "it " + e.getMessage());
        }
        if (reply.traits() == null) {
            close();
            failures.accept(new ProviderFailure(solver.id(), solver.source(), reply.cause()));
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
