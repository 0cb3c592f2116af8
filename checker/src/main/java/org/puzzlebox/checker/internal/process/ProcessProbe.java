package org.puzzlebox.checker.internal.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks the system what another process is doing. Each system has its own way, and Linux can run them all. */
enum ProcessProbe {
    /** Linux has a file for each process. */
    PROC(Duration.ZERO) {
        /** It counts time in hundredths of a second, and memory in pages, which are seldom larger than this. */
        private static final long TICK_NANOS = 10_000_000;

        private static final long PAGE_BYTES = 4096;

        @Override
        Usage read(ProcessHandle process) throws IOException {
            String stat = Files.readString(Path.of("/proc", Long.toString(process.pid()), "stat"), ISO_8859_1);
            List<String> fields = WORDS.splitToList(stat.substring(stat.lastIndexOf(')') + 1));
            long ticks = Long.parseLong(fields.get(11)) + Long.parseLong(fields.get(12));
            return new Usage(
                    ticks * TICK_NANOS, Long.parseLong(fields.get(21)) * PAGE_BYTES, Activity.of(fields.get(0)));
        }
    },

    /** On macOS and the BSDs, Java knows no CPU time but its own, so {@code ps} has to tell. */
    PS(Duration.ofMillis(100)) {
        @Override
        Usage read(ProcessHandle process) throws IOException {
            Process ps = new ProcessBuilder(
                            "ps", "-o", "state=", "-o", "rss=", "-o", "time=", "-p", Long.toString(process.pid()))
                    .redirectErrorStream(true)
                    .start();
            try (InputStream out = ps.getInputStream()) {
                String line = new String(out.readAllBytes(), ISO_8859_1);
                var unused = ProcessTree.awaitExit(ps, Duration.ofSeconds(1));
                return ofPs(line);
            }
        }
    },

    /** On Windows, Java knows the CPU time, and nothing else. */
    HANDLE(Duration.ofMillis(100)) {
        @Override
        Usage read(ProcessHandle process) throws IOException {
            Duration cpu = process.info().totalCpuDuration().orElseThrow(() -> new IOException("it has ended"));
            return new Usage(cpu.toNanos(), 0, Activity.UNKNOWN);
        }
    };

    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
    private static final Pattern PS_LINE =
            Pattern.compile("\\s*(\\S+) +(\\d+) +(?:(\\d+):)?(\\d+):(\\d+(?:[.,]\\d+)?)\\s*");

    /** How long a reading has to last, so that the readings themselves cost little. */
    final Duration interval;

    /** Whether a process wants a core. */
    enum Activity {
        /** It has one, or waits for one. */
        RUNNABLE,
        ASLEEP,
        UNKNOWN;

        static Activity of(String state) {
            return state.startsWith("R") ? RUNNABLE : ASLEEP;
        }
    }

    /** What a process has used so far, and what it does now. */
    record Usage(long cpuNanos, long residentBytes, Activity activity) {}

    ProcessProbe(Duration interval) {
        this.interval = interval;
    }

    /** Throws if the process has ended. */
    abstract Usage read(ProcessHandle process) throws IOException;

    static ProcessProbe ofThisSystem() {
        if (Files.isReadable(Path.of("/proc/self/stat"))) {
            return PROC;
        }
        return File.separatorChar == '/' && Executables.find("ps", Path.of("")).isPresent() ? PS : HANDLE;
    }

    /** Reads a line such as {@code R+ 5120 1:02.50}. Linux writes the time as {@code 00:01:02}. */
    static Usage ofPs(String line) throws IOException {
        Matcher fields = PS_LINE.matcher(line);
        if (!fields.matches()) {
            throw new IOException("ps said: " + line);
        }
        long minutes = 60 * Long.parseLong(requireNonNullElse(fields.group(3), "0")) + Long.parseLong(fields.group(4));
        double seconds = 60 * minutes + Double.parseDouble(fields.group(5).replace(',', '.'));
        return new Usage(
                Math.round(seconds * 1e9), 1024 * Long.parseLong(fields.group(2)), Activity.of(fields.group(1)));
    }
}
