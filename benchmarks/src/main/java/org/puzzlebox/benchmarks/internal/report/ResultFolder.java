package org.puzzlebox.benchmarks.internal.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.profile.Profile;
import org.puzzlebox.benchmarks.internal.profile.ProfileRun;
import org.puzzlebox.benchmarks.internal.store.JmhResults;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.benchmarks.internal.store.RunFile;
import org.puzzlebox.benchmarks.internal.store.StoredRun;
import org.puzzlebox.checker.internal.console.AtExit;
import org.puzzlebox.checker.internal.console.FileErrors;

/**
 * The folder that gets the files of a benchmark or of a profile. It replaces only what an earlier, finished run of ours
 * wrote, and belongs to one run at a time.
 */
public final class ResultFolder implements AutoCloseable {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd_HHmmss", Locale.ROOT);
    private static final String REPORT = "report.html";
    private static final String CHARTS = "charts";
    private static final String LOCK = ".puzzlebox-running";
    private static final String PROFILE = "profile.html";
    private static final String OUR_PAGE = "<title>puzzlebox ";

    private final boolean chosen;
    private final Runnable atExit = this::close;
    private Path path;
    private @Nullable FileChannel lock;

    private ResultFolder(Path path, boolean chosen) {
        this.path = path;
        this.chosen = chosen;
    }

    /** Returns the user's folder, or else one that no earlier run has used. Nothing is made yet. */
    public static ResultFolder create(Optional<Path> chosen) {
        Path fresh = Path.of("puzzlebox-results", STAMP.format(LocalDateTime.now(ZoneId.systemDefault())));
        return new ResultFolder(chosen.orElse(fresh), chosen.isPresent());
    }

    /** Returns the folder. */
    public Path path() {
        return path;
    }

    /** Takes the folder for a benchmark, or throws {@link UsageException} if that could not store its results without harm. */
    public void claimForBench() throws IOException {
        claim();
        boolean finished = holds(
                StoredRun.RUN, "(?s)\\s*\\{\\s*\"format\" ?: ?\\d+,\\s*\"complete\" ?: ?true,\\s*\"environment\".*");
        requireOurs(StoredRun.RUN, finished);
        requireOurs(
                StoredRun.RESULTS,
                finished && holds(StoredRun.RESULTS, "(?s)\\s*\\[\\s*]\\s*|.*\\.SolverBenchmark\\..*"));
        requireOurs(REPORT, finished && holds(REPORT, containing("<title>" + HtmlReport.TITLE)));
        requireOurs(CHARTS, Files.isDirectory(path.resolve(CHARTS)));
    }

    /** Does the same for profiles whose own files start with these prefixes. Their page is the last file to be written. */
    public void claimForProfiles(List<String> prefixes) throws IOException {
        claim();
        boolean finished = holds(PROFILE, containing(OUR_PAGE));
        requireOurs(PROFILE, finished);
        for (String prefix : prefixes) {
            requireOurs(prefix + "slowest.txt", finished);
            requireOurs(prefix + "recording.jfr", finished);
        }
    }

    private void claim() {
        try {
            Files.createDirectories(chosen ? path : requireNonNull(path.getParent()));
            String name = String.valueOf(path.getFileName());
            for (int n = 2; !chosen && !path.toFile().mkdir() && Files.exists(path); n++) {
                path = path.resolveSibling(name + "-" + n);
            }
            FileChannel file =
                    FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (file.tryLock() == null) {
                file.close();
                throw new OverlappingFileLockException();
            }
            lock = file;
            AtExit.add(atExit);
        } catch (OverlappingFileLockException e) {
            throw new UsageException("Another run is writing to " + path + ". Choose another folder with --out.");
        } catch (IOException e) {
            throw new UsageException(
                    "Can't write to " + path + ": " + FileErrors.cause(e) + ". Choose a folder with --out.");
        }
    }

    private void requireOurs(String name, boolean ours) {
        if (!ours && Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(
                    path.resolve(name) + " is not from a finished run of puzzlebox, so it won't be replaced."
                            + " Move it away, or choose another folder with --out.");
        }
    }

    private static String containing(String text) {
        return "(?s).*" + Pattern.quote(text) + ".*";
    }

    private boolean holds(String name, String pattern) throws IOException {
        return Files.isRegularFile(path.resolve(name))
                && Files.readString(path.resolve(name), ISO_8859_1).matches(pattern);
    }

    /** Replaces all files of a benchmark. */
    public void write(Results results) throws IOException {
        replace(StoredRun.RESULTS, JmhResults.of(results, ResultFormatType.JSON).strip());
        replace(StoredRun.RUN, RunFile.of(results));
        replace(REPORT, HtmlReport.of(results));
        writeCharts(Charts.of(results));
    }

    /** Our earlier charts go, since they would pass for this run's. A file of the user's keeps its name, and ours gets a number. */
    private void writeCharts(List<Chart> charts) throws IOException {
        for (Path file : MoreFiles.listFiles(Files.createDirectories(path.resolve(CHARTS)))) {
            if (file.toString().endsWith(".svg") && holds(CHARTS + "/" + file.getFileName(), containing(Chart.MARK))) {
                Files.delete(file);
            }
        }
        for (Chart chart : charts) {
            String stem = CHARTS + "/" + Ascii.truncate(chart.name(), 100, "").replaceAll("[^\\w-]+", "-");
            String name = stem + ".svg";
            for (int n = 2; Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS); n++) {
                name = stem + "-" + n + ".svg";
            }
            replace(name, chart.svg().markup());
        }
    }

    /** Stores a profile's slowest boards, under a name that starts in some way. */
    public void write(String prefix, Profile<?> profile) throws IOException {
        replace(
                prefix + "slowest.txt",
                profile.slowest().stream()
                        .map(drawn -> drawn.sample().board().toLine())
                        .collect(joining("\n")));
    }

    /** Stores the page of all profiles. */
    public void write(ProfileRun<?> run) throws IOException {
        replace(PROFILE, ProfilePage.of(run));
    }

    /** A reader, or Ctrl-C, never meets half a file. */
    private void replace(String name, String text) throws IOException {
        Path partial = Files.write(path.resolve(".puzzlebox-partial"), (text + "\n").getBytes(UTF_8));
        Files.move(partial, path.resolve(name), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }

    /** Lets other runs have the folder. */
    @Override
    public void close() {
        AtExit.remove(atExit);
        try (FileChannel held = lock) {
            lock = null;
            if (held != null) {
                Files.deleteIfExists(path.resolve(LOCK));
            }
        } catch (IOException e) {
            // The lock ends with this process, and the next run takes its file over.
        }
    }
}
