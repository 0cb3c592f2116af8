package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.internal.discovery.Puzzles;

/** {@code puzzlebox generate}. */
final class GenerateCommand implements Subcommand {
    private static final int FLUSH_CHARS = 1 << 16;
    private static final Duration FLUSH_TIME = Duration.ofMillis(50);

    private static final Flag WORKLOAD = Flag.once("--workload", "NAME", "The kind of board. Default: default.");
    private static final Flag COUNT = Flag.once("--count", "N", "How many. Default: 10.");
    private static final Flag SEED = Flag.once("--seed", "S", "The same seed gives the same boards. Default: 1.");

    @Override
    public Syntax syntax() {
        return new Syntax(
                "generate",
                "PUZZLE",
                "Prints seeded boards, one to a line.",
                List.of(WORKLOAD, COUNT, SEED),
                List.of(
                        "  puzzlebox generate sudoku --workload hard --count 20 --seed 7",
                        "  puzzlebox generate zuma --count 1000 | puzzlebox solve zuma"));
    }

    @Override
    public int run(Invocation call) throws IOException {
        call.allowOperands(1);
        Arguments given = call.given();
        long count = given.number(COUNT).orElse(10L);
        Invocation.require(count >= 0, "--count can't be negative.");
        Iterator<? extends Board> boards = Puzzles.workload(
                        call.usablePlugins().puzzles().named(call.puzzle()),
                        given.text(WORKLOAD).orElse("default"))
                .boards(given.number(SEED).orElse(1L))
                .iterator();
        for (long done = 0; done < count; ) {
            StringBuilder lines = new StringBuilder();
            long start = System.nanoTime();
            do {
                lines.append(boards.next().toLine()).append('\n');
            } while (++done < count
                    && lines.length() < FLUSH_CHARS
                    && System.nanoTime() - start < FLUSH_TIME.toNanos());
            call.console().print(lines.toString());
            long made = done;
            call.console().tick(() -> String.format(Locale.ROOT, "%,d of %,d boards", made, count));
        }
        return Exit.OK;
    }
}
