package org.puzzlebox.checker.internal.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.checker.internal.load.Plugin;
import org.puzzlebox.internal.discovery.Contestant;

/** Runs a solver in a child JVM, so that a loop, an exit or a leak harms no other board. The child starts on demand. */
public final class ChildRunner<B extends Board> implements Runner<B> {
    private static final long HEAP_MB = 512;

    private final List<Plugin> plugins;
    private final Request.Choose choice;
    private final List<String> moreOptions;
    private final @Nullable Consumer<String> prints;
    private @Nullable ChildJvm child;
    private long heapMegabytes = HEAP_MB;
    private int lastSize;
    private String printed = "";

    /** Takes what {@link ChildJvm} does for prints. A child that prints is the user's own, and gets the usual heap. */
    ChildRunner(
            List<Plugin> plugins,
            Contestant solver,
            Printer printer,
            @Nullable Consumer<String> prints,
            List<String> moreOptions) {
        this.moreOptions = moreOptions;
        this.plugins = plugins;
        this.choice = new Request.Choose(solver, printer);
        this.prints = prints;
    }

    /** Starts a {@link SolverServer} and sends it requests that no solver has a part in. */
    static ChildJvm start(List<String> options, @Nullable Consumer<String> prints, Request... requests) {
        ChildJvm started = new ChildJvm(SolverServer.class, options, prints);
        try {
            for (Request request : requests) {
                var unused = started.ask(request, Request.Done.class, 0);
            }
            return started;
        } catch (ChildJvm.Lost e) {
            started.close();
            throw ChildJvm.cantStart("it " + e.getMessage());
        }
    }

    @Override
    public Batch solve(List<B> boards, Call call, Limits limits) {
        List<String> lines = boards.stream().map(Board::toLine).toList();
        lastSize = boards.size();
        Batch batch;
        try {
            batch = childFor(lines).ask(new Request.Solve(lines, call, limits), Batch.class, limits.nanos());
        } catch (ChildJvm.Lost e) {
            restart();
            return e.frozen
                    ? new Batch(
                            boards.stream()
                                    .map(board -> choice.printer()
                                            .timeout(choice.solver().name(), board, new SearchInterruptedException()))
                                    .toList(),
                            0)
                    : Batch.all(boards.size(), new Attempt.Crashed(e.getMessage(), ""));
        }
        if (batch.mishap().orElse(null) instanceof Attempt.TimedOut) {
            restart();
        }
        return batch;
    }

    private ChildJvm childFor(List<String> lines) {
        long room = JvmOptions.heapFor(lines.stream().mapToLong(String::length).sum());
        if (prints == null && room > heapMegabytes / 2) {
            heapMegabytes = HEAP_MB + 2 * room;
            restart();
        }
        if (child == null) {
            List<String> options = new ArrayList<>(List.of("-XX:+ExitOnOutOfMemoryError"));
            options.addAll(moreOptions);
            if (!choice.solver().traits().language().isEmpty()) {
                // This JVM only carries messages, which is not worth the optimising compiler's time.
                options.add("-XX:TieredStopAtLevel=1");
            }
            if (prints == null) {
                // This stops a runaway soon. Unlike -Xmx, it gives way to whatever heap the user's options ask for.
                options.add("-XX:ErgoHeapSizeLimit=" + heapMegabytes + "m");
            }
            child = start(options, prints, new Request.Open(plugins), choice);
        }
        return child;
    }

    @Override
    public List<Ruling> judge(Duration limit) {
        if (child == null) {
            return Collections.nCopies(lastSize, Ruling.NO_ANSWER);
        }
        try {
            List<Ruling> rulings = child.ask(new Request.Rule(limit.toNanos()), Request.Rulings.class, limit.toNanos())
                    .each();
            if (rulings.contains(Ruling.outOfTime(limit))) {
                restart();
            }
            return rulings;
        } catch (ChildJvm.Lost e) {
            restart();
            return Collections.nCopies(lastSize, Ruling.unfinished("while it was judged, something " + e.getMessage()));
        }
    }

    /** Does some work with the child's Flight Recorder on. There is no file if the child does not last that long. */
    public void record(Path file, Runnable work) {
        sample(null);
        work.run();
        sample(file.toAbsolutePath().toString());
    }

    private void sample(@Nullable String file) {
        try {
            var unused = childFor(List.of()).ask(new Request.Sample(file), Request.Done.class, 0);
        } catch (ChildJvm.Lost e) {
            restart();
        }
    }

    @Override
    public String printed() {
        return child == null ? printed : Capture.read(child.folder());
    }

    @Override
    public void restart() {
        if (child != null) {
            printed = printed();
            child.close();
            child = null;
        }
    }

    @Override
    public void close() {
        restart();
    }
}
