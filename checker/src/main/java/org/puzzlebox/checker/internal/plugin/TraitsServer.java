package org.puzzlebox.checker.internal.plugin;

import java.io.OutputStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.process.ChildJvm;
import org.puzzlebox.checker.internal.process.Clock;
import org.puzzlebox.checker.internal.process.ParentConnection;
import org.puzzlebox.checker.internal.process.Request;
import org.puzzlebox.checker.internal.process.TimeLimit;
import org.puzzlebox.checker.internal.run.Traits;
import org.puzzlebox.internal.discovery.ProviderFailure;
import org.puzzlebox.internal.discovery.Puzzles;

/** The main class of the child of a {@link TraitsClient}. */
public final class TraitsServer {
    private final Map<Integer, PluginLoaders> loaders = new HashMap<>();
    private final TimeLimit loading = new TimeLimit(Clock.get());

    /** A solver's traits, or why it has none. */
    record Reply(@Nullable Traits traits, String cause) implements Serializable {}

    record Describe(List<Plugin> plugins, Origin solver, Duration limit) implements Request<TraitsServer, Reply> {
        @Override
        public Reply answer(TraitsServer server) {
            PluginLoaders own =
                    server.loaders.computeIfAbsent(solver.plugin(), first -> new PluginLoaders(plugins, first));
            Puzzles puzzles = own.puzzles();
            Supplier<Solver<?, ?>> factory = own.factory(solver);
            try {
                return new Reply(
                        server.loading
                                .call(() -> Traits.of(factory.get(), puzzles), limit.toNanos())
                                .value(),
                        "");
            } catch (ExecutionException e) {
                return new Reply(null, ProviderFailure.causeOf(e));
            } catch (TimeLimit.Exceeded e) {
                return new Reply(
                        null,
                        "it is still loading after " + Durations.text(limit) + "; a longer --timeout waits longer");
            }
        }
    }

    private TraitsServer() {}

    /** Is started by {@link ChildJvm}. */
    public static void main(String[] args) {
        ParentConnection.serve(args, new TraitsServer(), OutputStream.nullOutputStream());
    }
}
