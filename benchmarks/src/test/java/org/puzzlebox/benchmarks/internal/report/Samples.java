package org.puzzlebox.benchmarks.internal.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Made-up results. */
final class Samples {
    static final Environment HERE = Environment.current(List.of("-Xmx1g"), 1, "puzzlebox bench");

    private Samples() {}

    static Row row(String solver, double nanos, double error) {
        return row(solver, nanos, error, true, 0);
    }

    static Row row(String solver, double nanos, double error, boolean exact, int wrong) {
        ObjectNode entry = new ObjectMapper().createObjectNode().put("jdkVersion", System.getProperty("java.version"));
        entry.putObject("params")
                .put("puzzle", "zuma")
                .put("workload", "default")
                .put("solver", solver);
        entry.putObject("primaryMetric")
                .put("score", nanos)
                .put("scoreError", error)
                .put("scoreUnit", "ns/op");
        return new Row(key(solver), exact, Row.Status.TIMED, "", wrong, 0, Optional.of(Measurement.of(entry)));
    }

    static Row.Key key(String solver) {
        return new Row.Key("zuma", "default", solver);
    }

    static Race race(int size, Row... rows) {
        return new Race(new Race.Course("zuma", "default", "rows", 8, OptionalInt.of(size)), List.of(rows));
    }

    static Results results(Race... races) {
        return new Results(HERE, List.of(races), true);
    }

    static Path store(Results results, Path path) throws IOException {
        ResultFolder folder = ResultFolder.create(Optional.of(path));
        folder.prepare();
        folder.write(results, Optional.empty());
        return folder.results();
    }
}
