package org.puzzlebox.benchmarks.internal.fork;

import org.puzzlebox.Board;
import java.io.IOException;
import java.util.List;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.Timeable;
import java.io.UncheckedIOException;

/** Times single passes of a solver over some boards, without their waits for a core. Only the thread that makes it may use it. */
public final class PassTimer<B extends Board> {
    private final Timeable<B> solver;
    private final CoreWait clock = new CoreWait();

    /** Takes the solver to time. */
    public PassTimer(Solver<B, ?> solver) {
        this.solver = Timeable.of(solver);
        this.solver.process().ifPresent(clock::include);
    }

    /** Returns the nanoseconds of one pass, which are at least 1. */
    public double time(List<B> boards) {
        try {
            clock.reset();
            clock.start();
            long nanos = solver.time(List.copyOf(boards));
            clock.stop();
            return Math.max(1, (double) nanos * clock.ownShare());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
