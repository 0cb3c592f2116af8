package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlebox.sudoku.Grid;

/**
 * Runs {@link Bands} on many grids at once, one to a SIMD lane.
 *
 * <p>The sweeps, which are most of the work, are done for all lanes together. A lane that is dead, stuck or solved is
 * seen to by its own {@code Bands}, so every grid gets the same answer as it would alone. Small batches, the last few
 * grids of a batch, and everything before the JIT has compiled the vector code go the scalar way.
 */
final class Lanes implements Algorithm {
    /** With fewer lanes busy, sweeping each by itself is faster. */
    private static final int MIN_BUSY = 3;

    private final Bands scalar = new Bands();
    private final VectorWarmUp warmUp = new VectorWarmUp();
    private Bands[] searches = {};

    @Override
    public Tally search(Grid grid, long limit) {
        return scalar.search(grid, limit);
    }

    @Override
    public List<Tally> searchAll(List<Grid> grids, long limit) {
        Grid[] jobs = grids.toArray(Grid[]::new);
        Tally[] results = new Tally[jobs.length];
        int next = 0;
        while (next < jobs.length && (jobs.length - next < MIN_BUSY || !warmUp.isDone())) {
            long start = System.nanoTime();
            for (int end = Math.min(jobs.length, next + 64); next < end; next++) {
                results[next] = scalar.search(jobs[next], limit);
            }
            if (jobs.length >= MIN_BUSY) {
                warmUp.spendShareOf(System.nanoTime() - start);
            }
        }
        if (next < jobs.length) {
            runLanes(warmUp.sweeper(), jobs, next, limit, results);
        }
        return Arrays.asList(results);
    }

    /** Searches the grids from {@code next} on. */
    void runLanes(Sweeper sweeper, Grid[] jobs, int next, long limit, Tally[] results) {
        if (searches.length == 0) {
            searches = Stream.generate(Bands::new).limit(sweeper.lanes()).toArray(Bands[]::new);
        }
        int[] jobOf = new int[searches.length];
        int busy = 0;
        for (int idle = (1 << searches.length) - 1; ; ) {
            for (; idle != 0 && next < jobs.length; next++) {
                int lane = Integer.numberOfTrailingZeros(idle);
                Bands search = searches[lane];
                search.start(jobs[next], limit);
                if (search.top < 0) {
                    results[next] = search.finish(jobs[next]);
                } else {
                    sweeper.put(lane, search.frames, 0);
                    jobOf[lane] = next;
                    busy |= 1 << lane;
                    idle &= idle - 1;
                }
            }
            if (Integer.bitCount(busy) < MIN_BUSY) {
                break;
            }
            for (int events = sweeper.sweep() & busy; events != 0; events &= events - 1) {
                int lane = Integer.numberOfTrailingZeros(events);
                if (!goOn(sweeper, lane)) {
                    results[jobOf[lane]] = searches[lane].finish(jobs[jobOf[lane]]);
                    busy ^= 1 << lane;
                    idle |= 1 << lane;
                }
            }
        }
        for (; busy != 0; busy &= busy - 1) {
            int lane = Integer.numberOfTrailingZeros(busy);
            sweeper.get(lane, searches[lane].frames, searches[lane].top);
            results[jobOf[lane]] = searches[lane].finish(jobs[jobOf[lane]]);
        }
    }

    /** Gives a lane its next frame, and returns whether there is one. */
    private boolean goOn(Sweeper sweeper, int lane) {
        Bands search = searches[lane];
        int stack = -1;
        if (sweeper.isDead(lane)) {
            search.backtrack();
        } else {
            sweeper.get(lane, search.frames, search.top);
            if (!search.isSolved()) {
                sweeper.survey(lane, search.survey);
            }
            stack = search.advance();
        }
        if (stack >= 0) {
            sweeper.putStack(lane, stack, search.frames, search.top);
        } else if (search.top >= 0) {
            sweeper.put(lane, search.frames, search.top);
        }
        return search.top >= 0;
    }
}
