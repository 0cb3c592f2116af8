package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.Locale;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.internal.discovery.Puzzles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puzzlebox generate}. */
@Command(
        name = "generate",
        description = "Prints seeded boards, one to a line.",
        footer = {
            "  puzzlebox generate sudoku --workload hard --count 20 --seed 7",
            "  puzzlebox generate zuma --count 1000 | puzzlebox solve zuma"
        })
final class GenerateCommand extends Subcommand {
    private static final int FLUSH_CHARS = 1 << 16;
    private static final Duration FLUSH_TIME = Duration.ofMillis(50);

    @Parameters(paramLabel = "PUZZLE", description = "See `puzzlebox list`.")
    String puzzle = "";

    @Option(names = "--workload", paramLabel = "NAME", description = "The kind of board. Default: default.")
    String workload = "default";

    @Option(names = "--count", paramLabel = "N", description = "How many. Default: 10.")
    long count = 10;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same boards. Default: 1.")
    long seed = 1;

    @Override
    int run(Context context) throws IOException {
        require(count >= 0, "--count can't be negative.");
        Iterator<? extends Board> boards = Puzzles.workload(
                        usablePlugins(context).puzzles().named(puzzle), workload)
                .boards(seed)
                .iterator();
        for (long done = 0; done < count; ) {
            StringBuilder lines = new StringBuilder();
            long start = System.nanoTime();
            do {
                lines.append(boards.next().toLine()).append('\n');
            } while (++done < count
                    && lines.length() < FLUSH_CHARS
                    && System.nanoTime() - start < FLUSH_TIME.toNanos());
            context.console().print(lines.toString());
            long made = done;
            context.console().tick(() -> String.format(Locale.ROOT, "%,d of %,d boards", made, count));
        }
        return Exit.OK;
    }
}
