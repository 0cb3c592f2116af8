package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.load.PluginOptions;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.load.ServiceFiles;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Scratch;

/** Solves a board of each puzzle and talks to a child, so that the launcher can archive the classes that this loads. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Writes {@link ServiceFiles#providers} to a file. */
    public static void main(String[] args) throws IOException {
        ExitGuard.install(Console.takeOver());
        String providers = ServiceFiles.providers();
        Files.writeString(Path.of(args[0]), providers + "\n");
        System.setProperty(ServiceFiles.PROVIDERS, providers);
        try (Scratch scratch = new Scratch()) {
            // A real run has a plugins folder too.
            System.setProperty("puzzlebox.plugins", scratch.path().toString());
            Catalog.load().puzzles().forEach(Rehearsal::solveAnExample);
            // Children and forks start from the same archive.
            var unused = Roster.apart(new Plugins(PluginOptions.NONE, List.of(), scratch), null);
        }
    }

    private static void solveAnExample(Puzzle<?, ?> puzzle) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        for (Puzzle.Example<?> example : Iterables.limit(puzzle.examples(), 1)) {
            String board = example.board().toLine();
            for (String format : List.of("text", "line", "json")) {
                InputStream boards = new ByteArrayInputStream(("# a comment\n" + board).getBytes(UTF_8));
                Console console = new Console(boards, nowhere, new PrintStream(nowhere), "");
                var unused = PuzzleboxCommand.run(
                        console, "solve", puzzle.id().name(), "--format", format, "--board", board, "-");
            }
        }
    }
}
