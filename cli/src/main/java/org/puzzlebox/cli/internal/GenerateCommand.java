package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.internal.discovery.Puzzles;

/** {@code puzzlebox generate}. */
final class GenerateCommand implements Subcommand {
    private static final int FLUSH_CHARS = 1 << 16;
    private static final Duration FLUSH_TIME = Duration.ofMillis(50);

    private static final Flag WORKLOAD = Flag.once("--workload", "NAME", "The kind of board. Default: default.");
    private static final Flag COUNT = Flag.once("--count", "N", "How many. Default: 10.");
    private static final Flag SEED = Flag.once("--seed", "S", "The same seed gives the same boards. Default: 1.");

    private static final Flag FORMAT = Flag.once("--format", "line|text|json", "Default: line.");

    @Override
    public CommandSyntax syntax() {
        return new CommandSyntax(
                "generate",
                "PUZZLE",
                "Prints seeded boards, one to a line.",
                List.of(WORKLOAD, COUNT, SEED, FORMAT),
                List.of(
                        "  puzzlebox generate sudoku --workload hard --count 20 --seed 7",
                        "  puzzlebox generate sudoku --set grade=hard --set symmetry=rotational --format text",
                        "  puzzlebox generate zuma --set balls=8 --set hand=3",
                        "  puzzlebox generate zuma --count 1000 | puzzlebox solve zuma"));
    }

    @Override
    public int run(Invocation call) throws IOException {
        call.allowOperands(1);
        String puzzle = call.puzzle();
        try (Checker checker = call.checker(Duration.ZERO)) {
            checker.requireUsablePlugins(call.console()::say);
            return generate(call, checker.puzzles().named(puzzle));
        }
    }

    private static <B extends Board> int generate(Invocation call, Puzzle<B, ?> puzzle) {
        Arguments given = call.given();
        Function<B, String> form =
                switch (given.choice(FORMAT, AnswerFormatter.Format.values()).orElse(AnswerFormatter.Format.LINE)) {
                    case LINE -> Board::toLine;
                    case TEXT -> board -> puzzle.draw(board, call.console().style()) + "\n";
                    case JSON -> board -> Json.of(Map.of("board", board.toLine()));
                };
        long count = given.number(COUNT).orElse(10L);
        Invocation.require(count >= 0, "--count can't be negative.");
        Iterator<B> boards = call.workload(puzzle, WORKLOAD)
                .orElseGet(() -> Puzzles.workload(puzzle, "default"))
                .boards(given.number(SEED).orElse(1L))
                .iterator();
        for (long done = 0; done < count; ) {
            StringBuilder lines = new StringBuilder();
            long start = System.nanoTime();
            try {
                do {
                    lines.append(form.apply(boards.next())).append('\n');
                } while (++done < count
                        && lines.length() < FLUSH_CHARS
                        && System.nanoTime() - start < FLUSH_TIME.toNanos());
            } finally {
                // If no further board can be made, those so far are not lost.
                call.console().print(lines.toString());
            }
            long made = done;
            call.console().tick(() -> String.format(Locale.ROOT, "%,d of %,d boards", made, count));
        }
        return ExitStatus.OK;
    }
}
