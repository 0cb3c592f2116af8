package org.puzzlebox.checker.internal.run;

import java.time.Duration;
import java.util.List;
import org.puzzlebox.Board;

/** The one way to run a solver. It has two homes: {@link LocalRunner} and {@link ChildRunner}. For one thread. */
public interface Runner<B extends Board> extends AutoCloseable {
    /** Which of a solver's methods gets the boards. */
    enum Call {
        SOLVE,
        SOLVE_ALL,
        /** As {@code SOLVE}, but each call is timed by itself, and no answer is kept. */
        TIME,
        /** As {@code TIME}, but round and round for half a second, so that a profiler sees little else. No time is kept. */
        REPEAT
    }

    /** Returns one attempt for each board, whatever happens. A crash or a timeout befalls all boards of the batch. */
    Batch solve(List<B> boards, Call call, Limits limits);

    /** Judges the last batch, where its answers are held: a ruling for each of its boards. The limit is for all. */
    List<Ruling> judge(Duration limit);

    /** Returns the start of what the solver printed on the last batch, if that was kept from the user. */
    default String printed() {
        return "";
    }

    /** Has the next batch meet a solver with as little past as this home allows. */
    void restart();

    @Override
    void close();
}
