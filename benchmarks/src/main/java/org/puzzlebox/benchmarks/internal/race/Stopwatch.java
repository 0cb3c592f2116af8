package org.puzzlebox.benchmarks.internal.race;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.puzzlebox.Board;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.internal.console.EnvironmentException;
import org.puzzlebox.checker.internal.process.ChildJvm;
import org.puzzlebox.checker.internal.process.JvmOptions;
import org.puzzlebox.checker.internal.process.ScratchFolder;
import org.puzzlebox.checker.internal.process.Workplace;

/** This JVM's side of the {@link JmhHost}. */
final class Stopwatch implements AutoCloseable {
    private static final Pattern HEAP = Pattern.compile("-Xm[sxn].*|-XX:\\w*(HeapSize|NewSize|RAM\\w*)=.*");
    private static final long LEAST_HEAP_MB = 128;
    private static final long MOST_HEAP_MB = 1024;

    private final JmhFlags flags;
    private final ChildJvm host;
    private final String jdk;
    private final ScratchFolder folder = new ScratchFolder();

    /** Starts the host. Throws {@link UsageException} if the flags name something that does not work. */
    Stopwatch(JmhFlags flags) {
        this.flags = flags;
        // The host's compiler would otherwise be at work during the turns.
        this.host = new ChildJvm(
                JmhHost.class,
                List.of("-XX:TieredStopAtLevel=1"),
                flags.needsUsersFolder() ? new Workplace.UserFolder(text -> {}) : Workplace.ISOLATED,
                ChildJvm.USUAL_HEAP_MB);
        try {
            List<String> trial = flags.needsUsersFolder()
                    ? Lists.newArrayList(Iterables.concat(JvmOptions.inherited(), flags.jvmOptions()))
                    : List.of();
            this.jdk = said(new Order.Open(flags.words(), trial, folder.path().toString()));
        } catch (RuntimeException e) {
            host.close();
            throw e;
        }
    }

    /** Returns the name and version of the forks' JVM. */
    String jdk() {
        return jdk;
    }

    /** Writes boards where a fork can read them, in place of the last of that name. */
    Path store(String name, List<? extends Board> boards) throws IOException {
        return Files.write(folder.path().resolve(name), Lists.transform(boards, Board::toLine));
    }

    /** Runs one heat, on boards whose file has so many bytes. */
    List<Order.Finish> heat(int number, boolean counts, int rounds, long boardBytes, List<Order.Starter> starters) {
        List<String> options = new ArrayList<>(JvmOptions.basic());
        if (Stream.concat(JvmOptions.inherited().stream(), flags.jvmOptions().stream())
                .noneMatch(HEAP.asMatchPredicate())) {
            // A heap that is there from the start, and grows only when it must, keeps page faults off the clock.
            long room = JvmOptions.heapFor(boardBytes);
            Collections.addAll(
                    options,
                    "-Xms" + (LEAST_HEAP_MB + room / 4) + "m",
                    "-Xmx" + (MOST_HEAP_MB + room) + "m",
                    "-XX:GCTimeRatio=1",
                    "-XX:+AlwaysPreTouch");
        }
        options.addAll(JvmOptions.inherited());
        if (!flags.needsUsersFolder()) {
            options.add("-Djava.io.tmpdir=" + folder.path());
        }
        Order.Finishes finishes = ask(new Order.Heat(number, counts, rounds, options, starters), Order.Finishes.class);
        if (!finishes.error().isEmpty()) {
            throw EnvironmentException.cantStartJvm(finishes.error());
        }
        return finishes.each();
    }

    /** Returns all results so far, in one of JMH's formats. */
    String results(ResultFormatType format) {
        return said(new Order.Write(format));
    }

    private String said(Order order) {
        Order.Said said = ask(order, Order.Said.class);
        if (said.error()) {
            throw new UsageException(said.text());
        }
        return said.text();
    }

    private <T> T ask(Order order, Class<T> reply) {
        try {
            return reply.cast(host.ask(order, 0));
        } catch (ChildJvm.LostException e) {
            throw new UsageException("Can't go on: JMH " + e.getMessage());
        }
    }

    @Override
    public void close() {
        host.close();
        folder.close();
    }
}
