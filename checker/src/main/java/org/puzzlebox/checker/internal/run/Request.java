package org.puzzlebox.checker.internal.run;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.checker.internal.load.Plugin;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Origin;
import org.puzzlebox.internal.discovery.Traits;

/** What a {@link SolverServer} can be asked. */
@JsonTypeInfo(use = JsonTypeInfo.Id.MINIMAL_CLASS)
sealed interface Request {
    /** Comes first, and runs no solver's code. The reply is a {@link Done}. */
    record Open(List<Plugin> plugins) implements Request {}

    /** Asks for a solver's traits. The reply is a {@link Description}. */
    record Describe(Origin solver, long nanos) implements Request {}

    /** Names the solver of the requests that follow. The reply is a {@link Done}. */
    record Choose(Contestant solver, Printer printer) implements Request {}

    /** The reply is a {@link Batch}. */
    record Solve(List<String> boards, Runner.Call call, Limits limits) implements Request {}

    /** The reply is {@link Rulings}. */
    record Rule(long nanos) implements Request {}

    /** Starts the Flight Recorder, or with a file stops it. The reply is a {@link Done}. */
    record Sample(@Nullable String file) implements Request {}

    /** A bare reply. */
    record Done() {}

    /** A solver's traits, or why it has none. */
    record Description(@Nullable Traits traits, String cause) {}

    /** A ruling for each board. */
    record Rulings(List<Ruling> each) {}
}
