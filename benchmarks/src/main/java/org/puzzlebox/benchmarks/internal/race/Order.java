package org.puzzlebox.benchmarks.internal.race;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.puzzlebox.benchmarks.internal.Briefing;
import org.puzzlebox.benchmarks.internal.stats.Fork;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.checker.internal.process.Request;

/** What a {@link JmhHost} can be asked. */
sealed interface Order extends Request<JmhHost, Object> {
    @Override
    default Object answer(JmhHost host) throws IOException {
        return host.answer(this);
    }
    /** Comes first, and tries out what the flags name. The reply is a {@link Said} with the forks' JDK. */
    record Open(List<String> flags, List<String> jvmOptions, String folder) implements Order {}

    /**
     * Starts a fork for each row, and has them take turns. The reply is {@link Finishes}.
     *
     * @param counts false for one of JMH's warm-up forks
     * @param rounds how many turns a fork has, unless it is slow
     */
    record Heat(int number, boolean counts, int rounds, List<String> jvmOptions, List<Starter> starters)
            implements Order {}

    /** Has JMH write all results. The reply is a {@link Said}. */
    record Write(ResultFormatType format) implements Order {}

    /**
     * A row of a heat.
     *
     * @param passNanos a first guess at the time of a pass
     */
    record Starter(Row.Key key, int boards, double passNanos, Briefing briefing) implements Serializable {}

    /** Some text, or an error that is no solver's fault. */
    record Said(String text, boolean error) implements Serializable {}

    /**
     * How a row did in a heat.
     *
     * @param fork what was measured, if the status is {@code TIMED}
     * @param text JMH's entry for all the row's forks so far, or else why there is none
     * @param log what JMH printed
     */
    record Finish(Row.Key key, Row.Status status, @Nullable Fork fork, String text, String log)
            implements Serializable {}

    /** How each row did; or else why a fork could not start. */
    record Finishes(List<Finish> each, String error) implements Serializable {}
}
