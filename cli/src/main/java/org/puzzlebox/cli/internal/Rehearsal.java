package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.puzzlebox.Puzzle;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Registry;

/** Solves a board of each puzzle, so that the launcher can archive the classes that this loads. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Prints nothing. */
    public static void main(String[] args) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        ExitGuard.install(Console.takeOver());
        for (Puzzle<?, ?> puzzle : Registry.of(PluginPath.NONE).puzzles()) {
            for (Puzzle.Example<?> example : Iterables.limit(puzzle.examples(), 1)) {
                for (String format : List.of("text", "line", "json")) {
                    InputStream boards = new ByteArrayInputStream(
                            ("# a comment\n" + example.board().toLine()).getBytes(UTF_8));
                    Console console = new Console(boards, nowhere, new PrintStream(nowhere), "");
                    var unused =
                            PuzzleboxCommand.run(console, "solve", puzzle.id().name(), "--format", format);
                }
            }
        }
        // The hardware check of the vector path loads these, but the module itself is not here to ask.
        var unused = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    }
}
