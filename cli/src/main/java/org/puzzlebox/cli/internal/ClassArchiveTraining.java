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
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.console.Console;

/** Solves a board of each puzzle and talks to a child, so that the launcher can archive the classes that this loads. */
public final class ClassArchiveTraining {
    private ClassArchiveTraining() {}

    /** Takes a file for the list of the jars that have providers. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        // Unless the class that starts a run is in the archive, every jar before its own is opened to look for it.
        Class.forName("org.puzzlebox.cli.Main");
        ExitGuard.install(Console.takeOver());
        Checker.noteProviderJars(Path.of(args[0]));
        // A real run has a plugins folder too.
        Path empty = Files.createTempDirectory("puzzlebox");
        System.setProperty("puzzlebox.plugins", empty.toString());
        Path file = Files.createTempFile("puzzlebox", ".txt");
        try {
            List<Puzzle<?, ?>> puzzles = Catalog.load().puzzles();
            for (Puzzle<?, ?> puzzle : puzzles) {
                solveExamples(puzzle, file);
            }
            run("", "list");
            // This talks to a child. Children and forks start from the same archive.
            for (Puzzle<?, ?> puzzle : Iterables.limit(puzzles, 1)) {
                run(
                        "",
                        "check",
                        puzzle.id().name(),
                        "--cases",
                        "1",
                        "--solver",
                        Catalog.load().defaultSolver(puzzle.id()).name());
            }
        } finally {
            Files.delete(file);
            Files.delete(empty);
        }
        AtExit.now();
    }

    private static void run(String input, String... args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        var unused = PuzzleboxCommand.run(new Console(in, nowhere, new PrintStream(nowhere), ""), args);
    }

    private static void solveExamples(Puzzle<?, ?> puzzle, Path file) throws IOException {
        String name = puzzle.id().name();
        for (Puzzle.Example<?> example : Iterables.limit(puzzle.examples(), 1)) {
            String board = example.board().toLine();
            for (String format : List.of("text", "line", "json")) {
                run("# a comment\n" + board, "solve", name, "--format", format, "--board", board, "-");
            }
        }
        // One board takes few of a solver's paths.
        Files.write(
                file,
                puzzle.examples().stream()
                        .map(example -> example.board().toLine())
                        .toList());
        run("", "solve", name, file.toString(), "--threads", "2");
    }
}
