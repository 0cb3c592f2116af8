package org.puzzlebox.benchmarks.internal.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.checker.internal.process.JvmOptions;

/**
 * An archive of the classes that a fork loads, which halves its start-up. It lies beside the launcher's own archive, which
 * is made anew whenever the JDK or a jar changes, so it is good for as long as it is the newer of the two.
 */
final class ForkClassArchive {
    private static final String USE = "-XX:SharedArchiveFile=";

    private final Path launchers;
    private final Path file;
    private final Path draft;

    private ForkClassArchive(Path launchers) {
        this.launchers = launchers;
        this.file = Path.of(launchers + ".forks");
        this.draft = Path.of(file + "." + ProcessHandle.current().pid());
    }

    /** Returns the archive, if the launcher has one too. */
    static Optional<ForkClassArchive> find() {
        return JvmOptions.basic().stream()
                .filter(option -> option.startsWith(USE))
                .map(option -> new ForkClassArchive(Path.of(option.substring(USE.length()))))
                .filter(archive ->
                        Files.isWritable(archive.launchers.toAbsolutePath().resolveSibling("")))
                .findFirst();
    }

    /** Returns a fork's options with this archive in place of the launcher's. While there is none, a group's first fork writes it. */
    List<String> applyTo(List<String> options, boolean first) {
        boolean current = file.toFile().lastModified() > launchers.toFile().lastModified();
        String replacement = current ? USE + file : first ? "-XX:ArchiveClassesAtExit=" + draft : USE + launchers;
        return options.stream()
                .map(option -> option.startsWith(USE) ? replacement : option)
                .toList();
    }

    /** Keeps what a group's first fork wrote, if that ended well. The JVM crashes on an archive that is cut short. */
    void finish(boolean endedWell) throws IOException {
        if (endedWell && Files.exists(draft)) {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        Files.deleteIfExists(draft);
    }
}
