package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.internal.discovery.Preference;

/** Is run by the build: writes a jar for every solver on the classpath, which makes that solver the default. */
public final class SolverJarWriter {
    /** A fixed time stamp keeps the build reproducible. */
    private static final LocalDateTime TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

    private SolverJarWriter() {}

    /** Takes the folder for the jars, and removes those of an earlier build. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        try (DirectoryStream<Path> stale = Files.newDirectoryStream(folder, "*.jar")) {
            for (Path jar : stale) {
                Files.delete(jar);
            }
        }
        try (Checker checker = Checker.forSolving(PluginOptions.NONE, Duration.ZERO, Console.takeOver())) {
            for (Puzzle<?, ?> puzzle : checker.puzzles().all()) {
                for (SolverInfo solver : checker.solvers(List.of()).all(puzzle)) {
                    if (solver.isBuiltIn()) {
                        write(folder, puzzle.id().name(), solver.traits().name());
                    }
                }
            }
        }
    }

    private static void write(Path folder, String puzzle, String solver) throws IOException {
        try (ZipOutputStream jar =
                new ZipOutputStream(Files.newOutputStream(folder.resolve(puzzle + "-" + solver + ".jar")))) {
            ZipEntry entry = new ZipEntry(Preference.FILE);
            entry.setTimeLocal(TIME);
            jar.putNextEntry(entry);
            jar.write((Preference.key(puzzle) + "=" + solver + "\n").getBytes(UTF_8));
        }
    }
}
