package org.puzzlebox.benchmarks.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.stats.Timing;
import org.puzzlebox.checker.internal.console.FileErrors;

/** The folder that gets {@code results.json}, {@code run.json} and {@code report.html}, or the files of a profile. */
public final class ResultFolder {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd_HHmmss", Locale.ROOT);

    private final ObjectMapper json = new ObjectMapper();
    private final boolean chosen;
    private Path path;

    private ResultFolder(Path path, boolean chosen) {
        this.path = path;
        this.chosen = chosen;
    }

    /** Returns the user's folder, or else one that no earlier run has used. Nothing is made yet. */
    public static ResultFolder create(Optional<Path> chosen) {
        Path fresh = Path.of("puzzlebox-results", STAMP.format(LocalDateTime.now(ZoneId.systemDefault())));
        return new ResultFolder(chosen.orElse(fresh), chosen.isPresent());
    }

    /** Makes the folder, so that a run that could not store its results fails before it starts. */
    public void prepare() {
        try {
            Files.createDirectories(chosen ? path : requireNonNull(path.getParent()));
            String name = String.valueOf(path.getFileName());
            for (int n = 2; !chosen && !path.toFile().mkdir() && Files.exists(path); n++) {
                path = path.resolveSibling(name + "-" + n);
            }
            Files.delete(Files.createTempFile(path, "probe", ""));
        } catch (IOException e) {
            throw new UsageException(
                    "Can't write to " + path + ": " + FileErrors.cause(e) + ". Choose a folder with --out.");
        }
    }

    /** Returns the folder. */
    public Path path() {
        return path;
    }

    /** Replaces all three files. */
    public void write(Results results) throws IOException {
        var writer = json.writerWithDefaultPrettyPrinter();
        replace(
                StoredRun.RESULTS,
                writer.writeValueAsString(results.rows()
                        .flatMap(row -> row.timing().stream())
                        .map(Timing::jmh)
                        .toList()));
        replace(StoredRun.RUN, writer.writeValueAsString(RunFile.of(results)));
        replace("report.html", HtmlReport.of(results));
    }

    /** Stores a profile's page and its slowest boards, under names that start in some way. */
    public void write(String prefix, Profile<?> profile) throws IOException {
        replace(prefix + "profile.html", ProfilePage.of(profile));
        replace(
                prefix + "slowest.txt",
                profile.slowest().stream()
                        .map(drawn -> drawn.sample().board().toLine())
                        .collect(joining("\n")));
    }

    /** A reader, or Ctrl-C, never meets half a file. */
    private void replace(String name, String text) throws IOException {
        Path partial = Files.write(path.resolve(name + ".partial"), (text + "\n").getBytes(UTF_8));
        Files.move(partial, path.resolve(name), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }
}
