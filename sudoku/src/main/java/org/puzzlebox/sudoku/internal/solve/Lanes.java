package org.puzzlebox.sudoku.internal.solve;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.Grid;

/**
 * Runs {@link Bands} with a frame in each SIMD lane.
 *
 * <p>The sweeps, which are most of the work, are done for all lanes together. In a batch each lane has its own grid and
 * its own {@code Bands}, which takes the same path as it would alone. A single grid is <em>spread</em>: proving a
 * solution unique visits the whole tree, so all lanes take their frames from one stack.
 *
 * <p>Until the JIT has compiled the vector code, everything goes the scalar way.
 */
final class Lanes implements Algorithm {
    /** With fewer grids than this, each is searched by itself. */
    private static final int MIN_BUSY = 3;

    /** A grid is spread once its stack can feed a few lanes. */
    private static final int SCALAR_GUESSES = 3;

    private final Bands scalar = new Bands();
    private @Nullable Sweeper sweeper;
    private Bands[] searches = {};

    @Override
    public Tally search(Grid grid, long limit) {
        scalar.start(grid, limit);
        return finish(scalar, grid, limit);
    }

    private Sweeper sweeper() {
        if (sweeper == null) {
            sweeper = VectorWarmUp.sweeper();
        }
        return sweeper;
    }

    private Tally finish(Bands search, Grid grid, long limit) {
        search.run(SCALAR_GUESSES);
        if (search.top < 0) {
            return search.finish(grid);
        } else if (!VectorWarmUp.isDone()) {
            long start = System.nanoTime();
            Tally tally = search.finish(grid);
            VectorWarmUp.noteWork(System.nanoTime() - start);
            return tally;
        }
        spread(sweeper(), search);
        Tally tally = search.finish(grid);
        // Which of several solutions came first depends on the lanes, and an answer must not. A count shows none.
        return tally.count() == limit && limit <= 2 ? search.search(grid, limit) : tally;
    }

    private static void spread(Sweeper sweeper, Bands search) {
        int all = (1 << sweeper.lanes()) - 1;
        // From here on the top frame is only a place to work in, and the frames that wait are below it.
        search.top += Frame.WORDS;
        for (int busy = 0; busy != 0 || search.top > 0; ) {
            for (; busy != all && search.top > 0; busy |= busy + 1) {
                search.top -= Frame.WORDS;
                sweeper.put(Integer.numberOfTrailingZeros(~busy), search.frames, search.top);
            }
            search.frames = Ints.ensureCapacity(
                    search.frames, search.top + (sweeper.lanes() + 1) * Frame.WORDS, search.frames.length);
            int events = sweeper.sweep();
            // A dead lane gets its next frame in the loop above.
            busy &= ~(events >>> Sweeper.DEAD_LANES);
            for (int stuck = events & busy; stuck != 0; stuck &= stuck - 1) {
                if (!goOn(sweeper, Integer.numberOfTrailingZeros(stuck), search)) {
                    if (search.isCutShort()) {
                        return;
                    }
                    busy ^= Integer.lowestOneBit(stuck);
                    search.top += Frame.WORDS;
                }
            }
        }
        search.top = -1;
    }

    @Override
    public List<Tally> searchAll(List<Grid> grids, long limit) {
        Grid[] jobs = grids.toArray(new Grid[0]);
        Tally[] results = new Tally[jobs.length];
        int next = 0;
        while (next < jobs.length && !VectorWarmUp.isDone()) {
            long start = System.nanoTime();
            for (int end = Math.min(jobs.length, next + 64); next < end; next++) {
                results[next] = scalar.search(jobs[next], limit);
            }
            VectorWarmUp.noteWork(System.nanoTime() - start);
        }
        if (jobs.length - next >= MIN_BUSY) {
            runLanes(sweeper(), jobs, next, limit, results);
        } else {
            for (; next < jobs.length; next++) {
                results[next] = search(jobs[next], limit);
            }
        }
        return Arrays.asList(results);
    }

    /** Searches the grids from {@code next} on. */
    private void runLanes(Sweeper sweeper, Grid[] jobs, int next, long limit, Tally[] results) {
        if (searches.length == 0) {
            searches = Stream.generate(Bands::new).limit(sweeper.lanes()).toArray(Bands[]::new);
        }
        int[] jobOf = new int[searches.length];
        int busy = 0;
        for (int all = (1 << searches.length) - 1; ; ) {
            for (; busy != all && next < jobs.length; next++) {
                int lane = Integer.numberOfTrailingZeros(~busy);
                Bands search = searches[lane];
                search.start(jobs[next], limit);
                if (search.top < 0) {
                    results[next] = search.finish(jobs[next]);
                } else {
                    sweeper.put(lane, search.frames, 0);
                    jobOf[lane] = next;
                    busy |= 1 << lane;
                }
            }
            if (busy != all && Integer.bitCount(busy) < MIN_BUSY) {
                break;
            }
            for (int over = sweep(sweeper, busy); over != 0; over &= over - 1) {
                int lane = Integer.numberOfTrailingZeros(over);
                results[jobOf[lane]] = searches[lane].finish(jobs[jobOf[lane]]);
                busy ^= 1 << lane;
            }
        }
        // Spreading one of the last few takes all lanes, so they are all saved first.
        for (int rest = busy; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            sweeper.get(lane, searches[lane].frames, searches[lane].top);
        }
        for (; busy != 0; busy &= busy - 1) {
            int lane = Integer.numberOfTrailingZeros(busy);
            results[jobOf[lane]] = finish(searches[lane], jobs[jobOf[lane]], limit);
        }
    }

    /** Sweeps once, and returns the lanes whose search is over. Each kind of event has a loop, which spares a branch. */
    private int sweep(Sweeper sweeper, int busy) {
        int events = sweeper.sweep();
        int free = (events >>> Sweeper.DEAD_LANES) & busy;
        int dead = free;
        for (int stuck = events & busy; stuck != 0; stuck &= stuck - 1) {
            int lane = Integer.numberOfTrailingZeros(stuck);
            free |= goOn(sweeper, lane, searches[lane]) ? 0 : 1 << lane;
        }
        int over = 0;
        for (; free != 0; free &= free - 1) {
            int lane = Integer.numberOfTrailingZeros(free);
            Bands search = searches[lane];
            search.top -= ((dead >>> lane) & 1) * Frame.WORDS;
            if (search.top >= 0) {
                sweeper.put(lane, search.frames, search.top);
            } else {
                over |= 1 << lane;
            }
        }
        return over;
    }

    /** Makes a guess in a lane that is stuck. Returns false if the search drops the frame instead, or ends. */
    private static boolean goOn(Sweeper sweeper, int lane, Bands search) {
        sweeper.get(lane, search.frames, search.top);
        if (!search.mustGuess()) {
            return false;
        }
        int cell = sweeper.bestPair(lane);
        if (cell == Sweeper.NO_PAIR) {
            cell = Guess.cell(search.frames, search.top, 3, search.survey);
        }
        sweeper.place(lane, cell, Guess.exclude(search.frames, search.top, cell));
        search.top += Frame.WORDS;
        return true;
    }
}
