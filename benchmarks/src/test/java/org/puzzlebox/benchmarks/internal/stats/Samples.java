package org.puzzlebox.benchmarks.internal.stats;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.benchmarks.internal.store.Environment;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.benchmarks.internal.store.Results;

/** Made-up results. */
public final class Samples {
    public static final Environment HERE = Environment.current("Some VM 17", List.of("-Xmx1g"), 1, "puzzlebox bench");

    private Samples() {}

    /** Returns a row with a fork for each time, on a machine whose yardstick is 1. */
    public static Row row(String solver, double... nanos) {
        return onSlowerMachine(solver, 1, nanos);
    }

    public static Row onSlowerMachine(String solver, double yardstick, double... nanos) {
        return timed(
                entrant(solver, true),
                IntStream.range(0, nanos.length)
                        .mapToObj(i -> new Fork(i, List.of(new Slice(nanos[i], yardstick)), 1))
                        .toList());
    }

    public static Row entrant(String solver, boolean exact) {
        return new Row(
                key(solver),
                new Row.Entrant(solver, solver + ".jar", exact, false, "", ""),
                Row.Status.TIMED,
                "",
                Row.Findings.NONE,
                Optional.empty());
    }

    public static Row timed(Row row, List<Fork> forks) {
        ObjectNode entry = new ObjectMapper().createObjectNode();
        entry.putObject("params")
                .put("puzzle", "zuma")
                .put("workload", "default")
                .put("solver", row.key().solver());
        entry.putObject("primaryMetric").put("score", forks.get(0).nanos()).put("scoreUnit", "ns/op");
        return row.timed(new Timing(forks, entry));
    }

    public static Row.Key key(String solver) {
        return new Row.Key("zuma", "default", solver);
    }

    public static Race race(Row... rows) {
        return race(1, "abc", rows);
    }

    public static Race race(int size, String digest, Row... rows) {
        return new Race(
                new Race.Course("zuma", "default", "rows", 1024, digest, OptionalInt.of(size), OptionalLong.of(1)),
                List.of(rows));
    }

    public static Results results(Gate gate, Race... races) {
        List<Comparison> comparisons = Stream.concat(
                        Arrays.stream(races).flatMap(race -> gate.judge(race).stream()),
                        gate.missing(List.of(races), key -> true).stream())
                .toList();
        return new Results(HERE, List.of(races), comparisons, List.of(), List.of(), true);
    }

    public static Results results(Race... races) {
        return results(new Gate(Optional.empty(), Gate.THRESHOLD), races);
    }

    public static Path store(Results results, Path path) throws IOException {
        ResultFolder folder = ResultFolder.create(Optional.of(path));
        folder.prepare();
        folder.write(results);
        return path;
    }
}
