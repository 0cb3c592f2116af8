package org.puzzlebox.benchmarks.internal.plan;

import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.plugin.PluginOptions;

/** The options of {@code bench} that say what to race. A line of a suite has these and no others. */
public final class RaceOptions {
    private static final Flag SOLVER = Flag.repeated("--solver", "A,B", "Default: all.");
    private static final Flag WORKLOAD = Flag.repeated("--workload", "A,B", "Default: all; with --quick, default.");
    private static final Flag INPUT =
            Flag.repeated("--input", "FILE", "Your own boards, for the one puzzle named. May be repeated.");
    private static final Flag AGAINST = Flag.repeated(
            "--against", "PATH", "An earlier build of the plug-in, to race beside it. May be repeated, oldest first.");
    private static final Flag THRESHOLD =
            Flag.once("--threshold", "SHARE", "The change that --against and --baseline let pass. Default: 20%.");
    private static final Flag QUICK = Flag.toggle("--quick", "Fewer forks and a shorter warm-up: seconds a row.");
    private static final Flag SEED = Flag.once("--seed", "S", "For the workloads' boards. Default: 1.");
    private static final Flag TIMEOUT = Flag.once(
            "--timeout", "TIME", "For one board, and for one pass over the boards. Default: 5s; 30s for --input.");
    private static final Flag SWEEP = Flag.once(
            "--sweep", "KEY=VALUES", "Race at each value of a parameter, such as hand=1..5 or rows=10,20,50.");
    /** The options, in the order of the help. */
    public static final ImmutableList<Flag> FLAGS =
            ImmutableList.of(SOLVER, WORKLOAD, INPUT, SWEEP, AGAINST, THRESHOLD, QUICK, SEED, TIMEOUT);

    final List<String> puzzles;
    final List<String> solvers;
    final List<String> workloads;
    final Optional<SweepValues> sweep;
    List<String> inputs;
    List<Path> against;
    PluginOptions plugins;
    boolean quick;

    @Nullable
    Double threshold;

    @Nullable
    Long seed;

    @Nullable
    Duration timeout;

    /** Where the options stand, as the start of a message. */
    String place = "";

    /** Reads the options. */
    public RaceOptions(Arguments given) {
        puzzles = given.operands();
        solvers = given.names(SOLVER);
        workloads = given.names(WORKLOAD);
        inputs = given.all(INPUT);
        sweep = given.text(SWEEP).map(SweepValues::parse);
        if (sweep.isPresent() && !(workloads.isEmpty() && inputs.isEmpty())) {
            throw new UsageException("--sweep makes its own boards, so it can't be given with --workload or --input.");
        }
        against = given.paths(AGAINST);
        plugins = PluginOptions.of(given);
        quick = given.has(QUICK);
        seed = given.number(SEED).orElse(null);
        timeout = given.time(TIMEOUT).orElse(null);
        String share = given.text(THRESHOLD).orElse(null);
        // Without its sign, 0.2 could mean two things.
        if (share != null && !share.matches("\\d{1,6}(\\.\\d+)?%|[1-9]\\d{0,5}")) {
            throw given.invalid(THRESHOLD, "is not a share such as 5% or 2.5%");
        }
        threshold = share == null ? null : Double.parseDouble(share.replace("%", "")) / 100;
    }

    /** Returns the lines of a suite, with these options as their defaults; or else these options alone. */
    public List<RaceOptions> orSuite(Optional<Path> suite) {
        if (suite.isPresent()
                && (sweep.isPresent()
                        || Stream.of(puzzles, solvers, workloads, inputs, against)
                                .anyMatch(given -> !given.isEmpty()))) {
            throw new UsageException(
                    "With --suite, the puzzles, --solver, --workload, --input, --sweep and --against belong on the suite's lines.");
        }
        return suite.map(file -> SuiteFile.read(file, this)).orElse(List.of(this));
    }

    /** Returns whether {@code --quick} is given. */
    public boolean quick() {
        return quick;
    }

    /** Returns whether {@code --against} is given. */
    public boolean hasEarlierBuilds() {
        return !against.isEmpty();
    }

    /** Returns the seed of the workloads' boards. */
    public long seed() {
        return seed == null ? 1 : seed;
    }

    /** Returns the share by which a time may change and still pass the gate. */
    public double threshold() {
        return threshold == null ? Gate.THRESHOLD : threshold;
    }
}
