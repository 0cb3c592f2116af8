package org.puzzlebox.benchmarks.internal;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import org.puzzlebox.benchmarks.internal.fork.CallTimer;
import org.puzzlebox.benchmarks.internal.fork.ForkConfig;
import org.puzzlebox.benchmarks.internal.fork.TurnTaker;

/** The one JMH benchmark: a solver's {@code solveAll} on the boards that its {@link ForkConfig} names. */
@State(Scope.Thread)
public class SolverBenchmark {
    /** Only a label, as are the other two. */
    @Param("")
    public String puzzle = "";

    /** The solver's name. */
    @Param("")
    public String solver = "";

    /** The name of the boards. */
    @Param("")
    public String workload = "";

    private CallTimer<?> timer;

    /** Loads the solver and the boards. */
    @Setup(Level.Trial)
    public void load() throws IOException {
        timer = TurnTaker.newTimer();
    }

    /** Tells the timer when the warm-up is over. */
    @Setup(Level.Iteration)
    public void startIteration(IterationParams iteration) {
        if (iteration.getType() == IterationType.MEASUREMENT) {
            timer.startMeasuring();
        }
    }

    /** Gives a solver that changes its boards new ones, off the clock. A call is long enough to be timed alone. */
    @Setup(Level.Invocation)
    public void prepare() throws IOException {
        timer.prepare();
    }

    /** Solves the next boards. */
    @Benchmark
    public Object solveAll() {
        return timer.call();
    }

    /** Notes how long the call took, and how long it waited for a core. */
    @TearDown(Level.Invocation)
    public void finish() throws IOException {
        timer.finish();
    }
}
