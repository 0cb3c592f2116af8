package org.puzzlebox.benchmarks.internal.report;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.Words;

/** An earlier run's {@code results.json}, and its {@code run.json} if that lies beside it. */
public final class Baseline {
    /** A row falls behind when it is slower by this share, and by more than both errors. */
    static final double THRESHOLD = 0.20;

    private final Map<Row.Key, Measurement> times = new LinkedHashMap<>();
    private final JsonNode run;

    private Baseline(JsonNode results, JsonNode run) {
        checkArgument(results.isArray() && !results.isEmpty(), "it holds no list of JMH results");
        for (JsonNode entry : results) {
            JsonNode params = entry.path("params");
            checkArgument(
                    params.has("puzzle") && params.has("workload") && params.has("solver"),
                    "an entry lacks the params puzzle, workload and solver");
            times.put(
                    new Row.Key(
                            params.get("puzzle").asText(),
                            params.get("workload").asText(),
                            params.get("solver").asText()),
                    Measurement.of(entry));
        }
        this.run = run;
    }

    /** Reads a results file, or the folder that holds it. Throws {@link ChoiceException} if that fails. */
    public static Baseline read(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve(ResultFolder.RESULTS) : path;
        Path beside = file.resolveSibling(ResultFolder.RUN);
        try {
            ObjectMapper json = new ObjectMapper();
            return new Baseline(
                    json.readTree(Files.readAllBytes(file)),
                    Files.exists(beside) ? json.readTree(beside.toFile()) : json.missingNode());
        } catch (JsonProcessingException e) {
            throw new ChoiceException(file + ": not a baseline: it, or the run.json beside it, is not JSON at line "
                    + e.getLocation().getLineNr());
        } catch (IOException e) {
            throw new ChoiceException(file + ": " + Words.cause(e));
        } catch (IllegalArgumentException e) {
            throw new ChoiceException(file + ": not a baseline: " + e.getMessage());
        }
    }

    /** Returns a warning for each way in which the baseline was measured differently. */
    public List<String> differences(Environment now) {
        List<String> warnings = new ArrayList<>();
        BiConsumer<String, List<String>> compare = (what, values) -> {
            if (!values.get(0).equals(values.get(1))) {
                warnings.add(Words.printable("Warning: the baseline's " + what + " was " + values.get(0)
                        + ", but this run's is " + values.get(1) + "."));
            }
        };
        compare.accept(
                "JDK",
                List.of(
                        times.values()
                                .iterator()
                                .next()
                                .jmh()
                                .path("jdkVersion")
                                .asText(),
                        System.getProperty("java.version")));
        if (run.isMissingNode()) {
            warnings.add("Warning: no run.json lies beside the baseline, so its machine is unknown.");
        } else {
            JsonNode then = run.path("environment");
            compare.accept(
                    "machine",
                    List.of(
                            machine(
                                    then.path("cpu").asText(),
                                    then.path("cores").asInt(),
                                    then.path("os").asText()),
                            machine(now.cpu(), now.cores(), now.os())));
            compare.accept("seed", List.of(then.path("seed").asText(), Long.toString(now.seed())));
            compare.accept(
                    "list of JVM flags",
                    List.of(
                            Streams.stream(then.path("flags"))
                                    .map(JsonNode::asText)
                                    .toList()
                                    .toString(),
                            now.flags().toString()));
        }
        return warnings;
    }

    private static String machine(String cpu, int cores, String os) {
        return cpu + " (" + Words.count(cores, "core") + ", " + os + ")";
    }

    /** Returns whether a row is slower than it was beyond doubt, or has become too slow to time at all. */
    public boolean isBehind(Row row) {
        Measurement then = times.get(row.key());
        return then != null
                && row.time()
                        .map(now -> now.isClearlySlowerThan(then) && now.nanos() > then.nanos() * (1 + THRESHOLD))
                        .orElse(row.status() == Row.Status.TOO_SLOW);
    }

    /** Returns a row's change in time, such as {@code +3%}. */
    String change(Row row) {
        Measurement then = times.get(row.key());
        if (then == null || row.time().isEmpty()) {
            return row.time().isEmpty() ? "" : "new";
        }
        return String.format(Locale.ROOT, "%+d%%", Math.round(100 * (row.nanos() / then.nanos() - 1)))
                + (isBehind(row) ? " SLOWER" : "");
    }

    Set<Row.Key> keys() {
        return times.keySet();
    }
}
