package org.puzzlebox.checker.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.load.Loaders;
import org.puzzlebox.checker.internal.load.Plugin;
import org.puzzlebox.checker.internal.load.Solution;
import org.puzzlebox.internal.discovery.Origin;
import org.puzzlebox.internal.discovery.Problem;
import org.puzzlebox.internal.discovery.Puzzles;

/** The main class of a child that runs solvers. It is a {@link LocalRunner} behind a {@link Link}. */
public final class SolverServer {
    private final Map<Integer, Loaders> loaders = new HashMap<>();
    private final TimeLimit loading = new TimeLimit(Clock.get());
    private List<Plugin> plugins = List.of();
    private final Capture capture = new Capture();
    private @Nullable Seat<?> seat;
    private @Nullable Recorder recorder;

    private record Seat<B extends Board>(Puzzle<B, ?> puzzle, Runner<B> runner) {
        Batch solve(Request.Solve request) {
            return runner.solve(
                    request.boards().stream().map(puzzle::parse).toList(), request.call(), request.limits());
        }
    }

    private SolverServer() {}

    /** Is started by {@link ChildJvm}. */
    public static void main(String[] args) {
        SolverServer server = new SolverServer();
        Parent.serve(args, Request.class, server::answer, server.capture);
    }

    private Object answer(Request request) throws IOException {
        if (request instanceof Request.Solve solve) {
            capture.reset();
            return requireNonNull(seat).solve(solve);
        } else if (request instanceof Request.Rule rule) {
            return new Request.Rulings(requireNonNull(seat).runner().judge(Duration.ofNanos(rule.nanos())));
        } else if (request instanceof Request.Describe describe) {
            return describe(describe.solver(), describe.nanos());
        } else if (request instanceof Request.Choose choose) {
            seat = seat(
                    loaders(choose.solver().origin())
                            .puzzles()
                            .named(choose.solver().traits().puzzle()),
                    choose);
        } else if (request instanceof Request.Open open) {
            plugins = open.plugins();
        } else if (request instanceof Request.Sample sample) {
            if (sample.file() == null) {
                recorder = new Recorder();
            } else if (recorder != null) {
                recorder.stop(Path.of(sample.file()));
            }
        }
        return new Request.Done();
    }

    private Loaders loaders(Origin solver) {
        return loaders.computeIfAbsent(solver.plugin(), first -> new Loaders(plugins, first));
    }

    private <B extends Board> Seat<B> seat(Puzzle<B, ?> puzzle, Request.Choose choice) {
        Origin origin = choice.solver().origin();
        return new Seat<>(
                puzzle,
                LocalRunner.of(
                        choice.solver(),
                        Puzzles.configured(puzzle, choice.solver().settings()),
                        loaders(origin).factory(origin),
                        choice.printer()));
    }

    private Request.Description describe(Origin solver, long nanos) {
        Puzzles puzzles = loaders(solver).puzzles();
        Supplier<Solver<?, ?>> factory = loaders(solver).factory(solver);
        try {
            return new Request.Description(
                    loading.call(() -> Solution.traitsOf(factory.get(), puzzles), nanos)
                            .value(),
                    "");
        } catch (ExecutionException e) {
            return new Request.Description(null, Problem.causeOf(e));
        } catch (TimeLimit.Exceeded e) {
            return new Request.Description(
                    null,
                    "it is still loading after " + Durations.text(Duration.ofNanos(nanos))
                            + "; a longer --timeout waits longer");
        }
    }
}
