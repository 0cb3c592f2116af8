package org.puzzlebox.benchmarks.internal.store;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import com.google.common.math.Quantiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.stats.Baseline;
import org.puzzlebox.benchmarks.internal.stats.Estimate;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Scores;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** An earlier run's {@code results.json}, and its {@code run.json} if that lies beside it. */
public final class StoredRun {
    /** The name of the file in JMH's format. */
    public static final String RESULTS = "results.json";

    /** The name of the file in our own format. */
    public static final String RUN = "run.json";

    /** Release 1.1.0 took a solver to remember boards if a repeat was so many times as fast. */
    private static final double OLD_HONEST_RECALL = 3;

    /** JMH's error is half of a 99.9% interval, which is at least so many standard errors. */
    private static final double JMH_ERRORS = 3.29;

    private final Map<Row.Key, Baseline.Entry> rows = new LinkedHashMap<>();
    private final JsonNode results;
    private final JsonNode run;

    private StoredRun(JsonNode results, JsonNode run) {
        checkArgument(results.isArray() && !results.isEmpty(), "it holds no list of JMH results");
        this.results = results;
        this.run = run;
        Map<Row.Key, JsonNode> details = new HashMap<>();
        run.path("rows").forEach(row -> details.put(key(row), row));
        for (JsonNode entry : results) {
            JsonNode params = entry.path("params");
            checkArgument(
                    params.has("puzzle") && params.has("workload") && params.has("solver"),
                    "an entry lacks the params puzzle, workload and solver");
            JsonNode row = details.getOrDefault(key(params), MissingNode.getInstance());
            if (!row.path("earlier").asBoolean() && !key(params).solver().matches(".* \\(earlier.*\\)")) {
                int timedBoards = entry.at("/secondaryMetrics/" + JmhResults.TIMED_BOARDS + "/score")
                        .asInt();
                rows.put(
                        key(params),
                        new Baseline.Entry(
                                time(entry, row),
                                row.path("boards").asInt(),
                                row.path("digest").asText(),
                                timedBoards));
            }
        }
    }

    private static Row.Key key(JsonNode names) {
        return new Row.Key(
                names.path("puzzle").asText(),
                names.path("workload").asText(),
                names.path("solver").asText());
    }

    private static Baseline.Time time(JsonNode entry, JsonNode row) {
        JsonNode metric = entry.path("primaryMetric");
        double score = metric.path("score").asDouble(Double.NaN);
        String unit = metric.path("scoreUnit").asText();
        double nanos = Scores.nanos(score, unit);
        JsonNode yardstick = entry.at("/secondaryMetrics/" + JmhResults.YARDSTICK);
        if (!yardstick.isMissingNode()) {
            return ownTime(samples(metric).map(each -> Scores.nanos(each, unit)), samples(yardstick));
        }
        // Release 1.1.0 kept its times in run.json, which is believed only beside the results.json that was written
        // with it.
        if (!row.path("forks").isEmpty() && row.path("score").asDouble() == score) {
            return Quantiles.median().compute(forks(row, "recall").toArray()) > OLD_HONEST_RECALL
                    ? new Baseline.RepeatTime()
                    : ownTime(forks(row, "nanos"), forks(row, "yardstick"));
        }
        double error = metric.path("scoreError").asDouble(Double.NaN) / score / JMH_ERRORS;
        double perBoard = nanos / entry.path("measurementBatchSize").asInt(1);
        return new Baseline.RawTime(new Estimate(
                Math.log(perBoard), error * error, Math.max(2, samples(metric).count() - 1)));
    }

    private static Baseline.Time ownTime(DoubleStream nanos, DoubleStream yardsticks) {
        double[] times = nanos.filter(time -> time > 0).toArray();
        double[] units = yardsticks.filter(time -> time > 0).toArray();
        checkArgument(times.length > 0 && times.length == units.length, "a fork lacks its time or its yardstick");
        return Baseline.OwnTime.of(times, units);
    }

    /** In JMH's sampling mode, a value stands in a pair with its count. */
    private static DoubleStream samples(JsonNode metric) {
        return Streams.stream(Iterables.concat(metric.path("rawData"), metric.path("rawDataHistogram")))
                .flatMap(Streams::stream)
                .mapToDouble(sample -> (sample.isArray() ? sample.at("/0/0") : sample).asDouble());
    }

    private static DoubleStream forks(JsonNode row, String field) {
        return Streams.stream(row.path("forks"))
                .mapToDouble(fork -> fork.path(field).asDouble());
    }

    /** Reads a results file, or the folder that holds it. Throws {@link UsageException} if that fails. */
    public static StoredRun read(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve(RESULTS) : path;
        Path beside = file.resolveSibling(RUN);
        try {
            ObjectMapper json = new ObjectMapper();
            return new StoredRun(
                    json.readTree(Files.readAllBytes(file)),
                    Files.exists(beside) ? json.readTree(beside.toFile()) : json.missingNode());
        } catch (JsonProcessingException e) {
            throw new UsageException(file + ": not a baseline: it, or the run.json beside it, is not JSON at line "
                    + e.getLocation().getLineNr());
        } catch (IOException e) {
            throw new UsageException(file + ": " + FileErrors.cause(e));
        } catch (IllegalArgumentException e) {
            throw new UsageException(file + ": not a baseline: " + e.getMessage());
        }
    }

    /** Returns what a run in this environment is to be compared with. */
    public Baseline baseline(Environment now) {
        JsonNode seed = run.at("/environment/seed");
        return new Baseline(
                rows,
                seed.isNumber() ? OptionalLong.of(seed.asLong()) : OptionalLong.empty(),
                jdk().equals(now.jdk()) && (run.isMissingNode() || flags().equals(now.flags())));
    }

    private String jdk() {
        return run.at("/environment/jdk")
                .asText(results.at("/0/vmName").asText() + " "
                        + results.at("/0/vmVersion").asText());
    }

    private List<String> flags() {
        return Streams.stream(run.at("/environment/flags"))
                .map(flag -> Redaction.of(flag.asText()))
                .toList();
    }

    /** Returns a warning for each way in which the baseline was measured differently. */
    public List<String> differences(Environment now) {
        List<String> warnings = new ArrayList<>(warning("JDK", jdk(), now.jdk()));
        if (run.isMissingNode()) {
            warnings.add("Warning: no run.json lies beside the baseline, so its machine is unknown.");
        } else {
            JsonNode then = run.path("environment");
            warnings.addAll(warning(
                    "machine",
                    machine(
                            then.path("cpu").asText(),
                            then.path("cores").asInt(),
                            then.path("os").asText()),
                    machine(now.cpu(), now.cores(), now.os())));
            warnings.addAll(warning("seed", then.path("seed").asText(), Long.toString(now.seed())));
            warnings.addAll(
                    warning("list of JVM flags", flags().toString(), now.flags().toString()));
        }
        if (rows.values().stream().anyMatch(row -> row.time() instanceof Baseline.RawTime)) {
            warnings.add(
                    "Note: the baseline has only JMH's raw figures, so it is compared with this run's raw figures. How busy"
                            + " its machine was can't be allowed for, and no row is called faster. Store a new one.");
        }
        return warnings;
    }

    private static List<String> warning(String what, String then, String now) {
        return then.equals(now)
                ? List.of()
                : List.of(Printable.of(
                        "Warning: the baseline's " + what + " was " + then + ", but this run's is " + now + "."));
    }

    private static String machine(String cpu, int cores, String os) {
        return cpu + " (" + Plural.of(cores, "core") + ", " + os + ")";
    }
}
