package org.puzzlebox.benchmarks.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.Deadline;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.LeetCodeSolver;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Registry;

/** The one JMH benchmark: a solver's {@code solveAll} on the boards that the suite left in the working folder. */
@State(Scope.Thread)
public class SolverBenchmark {
    static final String BOARDS_FILE = "boards.txt";
    static final String SETTLE_MILLIS = "puzzlebox.settleMillis";

    /** The JIT counts as settled once it has compiled next to nothing for so long. */
    private static final long QUIET_NANOS = 400_000_000;

    private static final long NOISE_MILLIS = 5;

    /** Set by the suite, as are the other two. */
    @Param("")
    public String puzzle = "";

    /** The solver's name. */
    @Param("")
    public String solver = "";

    /** Only a label here. */
    @Param("")
    public String workload = "";

    private Supplier<Supplier<List<?>>> passes;
    private Supplier<List<?>> pass;

    /** Loads the solver and the boards, and runs until the JIT has settled. */
    @Setup(Level.Trial)
    public void load() throws IOException {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);
        Registry registry = Registry.of(PluginPath.inherited());
        passes = passes(registry.contestant(registry.puzzle(puzzle), solver));

        var jit = ManagementFactory.getCompilationMXBean();
        Deadline giveUp = Deadline.after(Duration.ofMillis(Long.getLong(SETTLE_MILLIS, 0)));
        long compiling = 0;
        long quietSince = System.nanoTime();
        do {
            copyBoards();
            var unused = solveAll();
            if (jit != null && jit.getTotalCompilationTime() > compiling + NOISE_MILLIS) {
                compiling = jit.getTotalCompilationTime();
                quietSince = System.nanoTime();
            }
        } while (System.nanoTime() - quietSince < QUIET_NANOS && !giveUp.hasPassed());
    }

    private static <B extends Board, A> Supplier<Supplier<List<?>>> passes(Contestant<B, A> contestant)
            throws IOException {
        List<B> boards;
        try (Stream<String> lines = Files.lines(Path.of(BOARDS_FILE))) {
            boards = lines.map(contestant.puzzle()::parse).toList();
        }
        Solver<B, A> instance = contestant.newSolver();
        if (instance instanceof LeetCodeSolver<B, A> solution) {
            return () -> solution.prepare(boards)::get;
        }
        Supplier<List<?>> pass = () -> instance.solveAll(boards);
        return () -> pass;
    }

    /** Gives a solver that changes its boards new ones, off the clock. A pass is long enough to be timed alone. */
    @Setup(Level.Invocation)
    public void copyBoards() {
        pass = passes.get();
    }

    /** One pass over all boards. */
    @Benchmark
    public List<?> solveAll() {
        return pass.get();
    }
}
