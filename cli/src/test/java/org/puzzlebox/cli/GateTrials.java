package org.puzzlebox.cli;

import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.math.Quantiles;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.puzzlebox.checker.internal.process.ScratchFolder;

/**
 * Measures how far {@code bench --quick} can be trusted. It is a benchmark and no test: docs/performance.md has its
 * command and its figures.
 *
 * <p>Each try runs two commands on copies of one built-in solver that do 100%, 110% and 200% of its work. One races
 * two of them against their earlier builds, and one holds two of them to a baseline, which is stored once on the
 * machine as it is. Under load, every core has a thread that works and rests for 0.2 to 4 s at a time.
 */
public final class GateTrials {
    private static final String SOLVER = """
            import java.util.*;
            import org.puzzlebox.*;
            import org.puzzlebox.sudoku.*;
            public class NAME implements Solver<Grid, Validity> {
                final Solver<Grid, Validity> inner = new org.puzzlebox.sudoku.internal.valid.TableValidator();
                public PuzzleId<Grid, Validity> puzzle() { return Sudoku.VALID_ID; }
                public String name() { return "NAME"; }
                public Validity solve(Grid grid) { return inner.solve(grid); }
                public List<Validity> solveAll(List<Grid> grids) {
                    int size = grids.size();
                    Validity[] answers = new Validity[size];
                    for (int i = 0, end = size * PERCENT / 100; i < end; i++) answers[i % size] = solve(grids.get(i % size));
                    return Arrays.asList(answers);
                }
            }""";

    private final String launcher;
    private final Path folder;
    private final Map<String, Integer> counts = new TreeMap<>();
    private final List<Double> errors = new ArrayList<>();

    private GateTrials(String launcher, Path folder) {
        this.launcher = launcher;
        this.folder = folder;
    }

    /** Takes the launcher, the number of tries, and {@code quiet} or {@code busy}. */
    public static void main(String[] args) throws Exception {
        try (ScratchFolder scratch = new ScratchFolder()) {
            GateTrials trials = new GateTrials(args[0], scratch.path());
            trials.build("before", 100);
            trials.build("tenth", 110);
            trials.build("double", 200);
            var unused = trials.bench("baseline", "--plugin", "before", "--solver", "Same,Changed");
            for (int core = 0;
                    args[2].equals("busy") && core < Runtime.getRuntime().availableProcessors();
                    core++) {
                Thread load = new Thread(GateTrials::workAndRest);
                load.setDaemon(true);
                load.start();
            }
            for (int i = 1; i <= Integer.parseInt(args[1]); i++) {
                trials.tryOnce();
                System.out.printf(
                        "%d tries: %s, median error %.1f%%%n",
                        i, trials.counts, 100 * Quantiles.median().compute(trials.errors));
            }
        }
    }

    private void build(String name, int percent) throws IOException {
        Path classes = Files.createDirectories(folder.resolve(name).resolve("META-INF/services"))
                .getParent()
                .getParent();
        Files.writeString(classes.resolve("META-INF/services/org.puzzlebox.Solver"), "Same\nChanged\n");
        for (String solver : List.of("Same", "Changed")) {
            Path source = Files.writeString(
                    classes.resolve(solver + ".java"),
                    SOLVER.replace("NAME", solver).replace("PERCENT", solver.equals("Same") ? "100" : "" + percent));
            checkState(
                    ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()) == 0);
        }
    }

    private void tryOnce() throws Exception {
        JsonNode against = bench("run", "--plugin", "tenth", "--against", "before", "--threshold", "5%");
        for (JsonNode verdict : against.get("gate")) {
            JsonNode ratio = verdict.get("ratio");
            double low = ratio.get("low").asDouble();
            double high = ratio.get("high").asDouble();
            boolean same = verdict.get("solver").asText().equals("Same");
            count("against, " + (same ? "no change: " : "+10%: ")
                    + verdict.get("verdict").asText());
            if (same) {
                errors.add((high - low) / 2 / ratio.get("value").asDouble());
                // The margin within which a race calls a tie.
                count("copies: " + (low > 1.02 || high < 1 / 1.02 ? "different" : "tie"));
            }
        }
        for (JsonNode verdict : bench("run", "--plugin", "double", "--solver", "Same,Changed", "--baseline", "baseline")
                .get("gate")) {
            count("baseline, " + (verdict.get("solver").asText().equals("Same") ? "no change: " : "+100%: ")
                    + verdict.get("verdict").asText());
        }
    }

    private void count(String outcome) {
        counts.merge(outcome, 1, Integer::sum);
    }

    private JsonNode bench(String out, String... more) throws Exception {
        List<String> command = Lists.newArrayList(
                Path.of(launcher).toAbsolutePath().toString(), "bench", "sudoku-valid", "--quick", "--out", out);
        command.addAll(List.of(more));
        Path run = folder.resolve(out).resolve("run.json");
        if (Files.exists(run)) {
            MoreFiles.deleteRecursively(folder.resolve(out));
        }
        new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("log").toFile())
                .redirectErrorStream(true)
                .start()
                .waitFor();
        checkState(Files.exists(run), "bench stored no results:\n%s", Files.readString(folder.resolve("log")));
        return new ObjectMapper().readTree(run.toFile());
    }

    private static void workAndRest() {
        Random random = new Random();
        while (true) {
            long end = System.nanoTime() + random.nextLong(200, 4000) * 1_000_000;
            while (System.nanoTime() < end) {
                var unused = BigInteger.valueOf(random.nextLong()).pow(9);
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(random.nextLong(200, 4000)));
        }
    }
}
