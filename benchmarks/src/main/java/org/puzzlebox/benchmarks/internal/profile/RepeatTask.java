package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.collect.Iterators;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;

/** Gives a solver some boards round and round, to warm it up or so that a profiler sees little else. */
record RepeatTask(Duration time) implements SolverTask<Long> {
    @Override
    public <B extends Board> Long run(Solver<B, ?> solver, List<B> boards) {
        Timeable<B> calls = Timeable.of(solver);
        Iterator<B> endless = Iterators.cycle(boards);
        long spent = 0;
        for (long end = System.nanoTime() + time.toNanos(); endless.hasNext() && System.nanoTime() < end; ) {
            spent += calls.time(endless.next());
        }
        return spent;
    }
}
