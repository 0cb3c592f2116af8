package org.puzzlebox.benchmarks.internal.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/** Where, when and how a suite ran. */
public record Environment(
        String date, String jdk, String cpu, int cores, String os, List<String> flags, long seed, String command) {
    /** Describes this machine, with the JVM of the forks. The values of its flags are {@linkplain Redaction hidden}. */
    public static Environment current(String jdk, List<String> flags, long seed, String command) {
        return new Environment(
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                jdk,
                cpuModel(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                flags.stream().map(Redaction::of).toList(),
                seed,
                command(command, flags));
    }

    /** A shell's quotes may have changed how a flag is spelt in the command, so all that follows it is left out. */
    private static String command(String typed, List<String> flags) {
        int end = flags.stream()
                .filter(flag -> !Redaction.of(flag).equals(flag))
                .mapToInt(flag -> typed.indexOf(Redaction.nameOf(flag)))
                .filter(place -> place > 0)
                .min()
                .orElse(typed.length());
        return end == typed.length() ? typed : typed.substring(0, end) + "<hidden>";
    }

    private static String cpuModel() {
        String fallback = System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", System.getProperty("os.arch"));
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse(fallback);
        } catch (IOException e) {
            return fallback;
        }
    }
}
