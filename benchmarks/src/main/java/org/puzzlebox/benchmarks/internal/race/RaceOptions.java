package org.puzzlebox.benchmarks.internal.race;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.benchmarks.internal.stats.Gate;
import org.puzzlebox.internal.text.Printable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code bench} that say what to race. A line of a suite has these and no others. */
public final class RaceOptions {
    @Parameters(paramLabel = "PUZZLE", description = "Default: all.")
    List<String> puzzles = new ArrayList<>();

    @Option(names = "--solver", paramLabel = "NAME", split = ",", description = "Default: all.")
    List<String> solvers = new ArrayList<>();

    @Option(
            names = "--workload",
            paramLabel = "NAME",
            split = ",",
            description = "Default: all; with --quick, default.")
    List<String> workloads = new ArrayList<>();

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Your own boards, for the one puzzle named. May be repeated.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "PATH",
            description = "An earlier build of the plug-in, to race beside it.")
    List<Path> against = new ArrayList<>();

    @Option(
            names = "--threshold",
            paramLabel = "SHARE",
            converter = Percent.class,
            description = "The change that --against and --baseline let pass. Default: 20%%.")
    @Nullable
    Double threshold;

    @Option(names = "--quick", description = "Fewer forks and a shorter warm-up: about 5 s a row.")
    boolean quick;

    @Option(names = "--seed", paramLabel = "S", description = "For the workloads' boards. Default: 1.")
    @Nullable
    Long seed;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "For one pass over a workload. Default: 5s; 30s for --input.")
    @Nullable
    Duration timeout;

    /** The command gives these, since every command has them. */
    List<Path> plugins = new ArrayList<>();

    /** Where the options stand, as the start of a message. */
    String place = "";

    /** For picocli. */
    public RaceOptions() {}

    long seed() {
        return seed == null ? 1 : seed;
    }

    double threshold() {
        return threshold == null ? Gate.THRESHOLD : threshold;
    }

    /** Reads a share. Without its sign, 0.2 could mean two things. */
    static final class Percent implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("\\d{1,6}(\\.\\d+)?%|[1-9]\\d{0,5}")) {
                throw new CommandLine.TypeConversionException(
                        Printable.quote(text) + " is not a share such as 5% or 2.5%");
            }
            return Double.parseDouble(text.replace("%", "")) / 100;
        }
    }
}
