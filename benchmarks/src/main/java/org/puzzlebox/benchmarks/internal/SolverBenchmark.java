package org.puzzlebox.benchmarks.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverFactory;
import org.puzzlebox.checker.internal.run.Timeable;

/** The one JMH benchmark: a solver's {@code solveAll} on the boards of its {@link Briefing}. */
@State(Scope.Thread)
public class SolverBenchmark {
    // JMH makes both this class and the TurnTaker, so they can only meet here.
    static volatile @Nullable Briefing briefing;
    static volatile Signal.Warm warm = new Signal.Warm(0, 1);
    static volatile long workerId;
    private static volatile @Nullable CoreWait shared;

    /** Only a label, as are the other two. */
    @Param("")
    public String puzzle = "";

    /** The solver's name. */
    @Param("")
    public String solver = "";

    /** The name of the boards. */
    @Param("")
    public String workload = "";

    private Supplier<?> passes = List::of;
    private Supplier<Supplier<?>> preparation;
    private CoreWait clock;

    static Optional<CoreWait> clock() {
        return Optional.ofNullable(shared);
    }

    /** Loads the solver and the boards, and runs until the JIT has settled. */
    @Setup(Level.Trial)
    public void load() throws IOException {
        Briefing given = requireNonNull(briefing, "Run this with puzzlebox bench, or java -jar benchmarks.jar");
        clock = new CoreWait();
        shared = clock;
        workerId = Thread.currentThread().getId();
        double recall = seat(given.solver().load(), given);
        WarmUp.Call call = () -> {
            prepare();
            var unused = solveAll();
            finish();
        };
        warm = new Signal.Warm(WarmUp.run(call, clock, given.settleNanos()) / given.repeats(), recall);
    }

    private <B extends Board> double seat(SolverFactory.Loaded<B> loaded, Briefing given) throws IOException {
        Solver<B, ?> instance = loaded.instances().get();
        Puzzle<B, ?> of = loaded.puzzle();
        List<B> boards = read(of, given.boards());
        Timeable<B> calls = Timeable.of(instance);
        preparation = () -> calls.prepare(boards, given.repeats());
        calls.process().ifPresent(clock::include);
        Question<B, ?> question = loaded.question();
        Stream<B> spares = read(of, given.spares()).stream()
                .filter(board -> question.withinLimits(board) && instance.accepts(board) && instance.isQuickOn(board));
        return Recall.speedUp(instance, Stream.concat(boards.stream(), spares));
    }

    private static <B extends Board> List<B> read(Puzzle<B, ?> of, String file) throws IOException {
        try (Stream<String> lines = Files.lines(Path.of(file))) {
            return lines.map(of::parse).toList();
        }
    }

    /** Gives a solver that changes its boards new ones, off the clock. A call is long enough to be timed alone. */
    @Setup(Level.Invocation)
    public void prepare() throws IOException {
        passes = preparation.get();
        clock.start();
    }

    /** Passes over all boards, so often that it takes more than a millisecond. */
    @Benchmark
    public Object solveAll() {
        return passes.get();
    }

    /** Notes how long the call waited for a core. */
    @TearDown(Level.Invocation)
    public void finish() throws IOException {
        clock.stop();
    }
}
