package org.puzzlebox.benchmarks.internal.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.WarmupMode;
import org.openjdk.jmh.util.Utils;
import org.puzzlebox.UsageException;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.internal.text.Printable;

/** JMH's own flags, read by JMH's own parser. Each one either does what JMH's help says, or is refused here. */
public final class JmhFlags {
    private static final ImmutableSet<String> PARAMS = ImmutableSet.of("puzzle", "solver", "workload");

    private static final Pattern JVM_VERSION = Pattern.compile("(?m)^(.*? VM)\\b.*\\(build ([^,)]+)");

    private final List<String> words;
    private final CommandLineOptions options;
    private final List<Pattern> includes;
    private final List<Pattern> excludes;

    /** Reads flags, or throws {@link UsageException}. */
    public JmhFlags(List<String> words) {
        this.words = List.copyOf(words);
        try {
            options = new CommandLineOptions(words.toArray(String[]::new));
            // JMH's name for the one benchmark stands for all rows.
            includes = options.getIncludes().stream()
                    .map(each -> Pattern.compile(each.contains("SolverBenchmark") ? "" : each))
                    .toList();
            excludes = options.getExcludes().stream().map(Pattern::compile).toList();
        } catch (CommandLineOptionException | IllegalArgumentException e) {
            throw new UsageException("JMH's flags: " + e.getMessage());
        }
        Collection<Mode> modes = options.getBenchModes();
        refuse(
                modes.size() > 1 || modes.contains(Mode.All),
                "-bm: a race gives each row one time, so it takes one mode.");
        refuse(
                modes.contains(Mode.SingleShotTime),
                "-bm ss: rows are compared warm, in turns. For a cold start, time `puzzlebox solve`.");
        refuse(options.getOperationsPerInvocation().hasValue(), "-opi: an operation is always one board.");
        refuse(
                options.getForkCount().orElse(1) == 0,
                "-f 0: each row needs a JVM of its own, to take turns with the others.");
        refuse(options.getThreadGroups().hasValue(), "-tg: the benchmark has no thread groups. Use -t.");
        refuse(
                !options.getWarmupIncludes().isEmpty()
                        || options.getWarmupMode().orElse(WarmupMode.INDI) != WarmupMode.INDI,
                "-wm, -wmb: each solver warms up alone, so that none shapes another's compiled code.");
        for (String name : paramNames()) {
            refuse(
                    !PARAMS.contains(name),
                    "-p " + Printable.of(name) + ": the params are puzzle, solver and workload.");
        }
    }

    private static void refuse(boolean condition, String why) {
        if (condition) {
            throw new UsageException(why);
        }
    }

    /** JMH can't list the params that it was given, so it is asked about whatever stands before an equals sign. */
    private List<String> paramNames() {
        return words.stream()
                .flatMap(word -> Stream.of(word, word.replaceFirst("^--?p=?", "")))
                .map(word -> word.replaceFirst("=.*", ""))
                .filter(name -> options.getParameter(name).hasValue())
                .toList();
    }

    /** Returns the flags as they were given. */
    public List<String> words() {
        return words;
    }

    /** Returns the flags as JMH reads them. */
    public CommandLineOptions options() {
        return options;
    }

    /** Returns the values of a param that was given. */
    List<String> param(String name) {
        return List.copyOf(options.getParameter(name).orElse(List.of()));
    }

    /** Returns whether the patterns let a row run. They match any part of {@code puzzle/workload/solver}. */
    boolean matches(Row.Key key) {
        Predicate<Pattern> found = pattern -> pattern.matcher(path(key)).find();
        return (includes.isEmpty() || includes.stream().anyMatch(found))
                && excludes.stream().noneMatch(found);
    }

    /** Returns the name by which patterns know a row. */
    public static String path(Row.Key key) {
        return key.puzzle() + "/" + key.workload() + "/" + key.solver();
    }

    /** Returns the options that are meant for forks alone. */
    public List<String> jvmOptions() {
        return Stream.of(options.getJvmArgsPrepend(), options.getJvmArgs(), options.getJvmArgsAppend())
                .flatMap(some -> some.orElse(List.of()).stream())
                .toList();
    }

    /** Returns the number of forks, if it is given. */
    public Optional<Integer> forks() {
        return Optional.ofNullable(options.getForkCount().orElse(null));
    }

    /** Returns the flags as JMH reads them, without those that are for the whole run. */
    public Options forOneFork() {
        try {
            return new OneFork(words);
        } catch (CommandLineOptionException e) {
            throw new IllegalStateException("These flags have been read before", e);
        }
    }

    /** Tries the profilers and the JVM that the flags name, and returns that JVM's name and version. */
    public String tryOut() throws IOException {
        for (ProfilerConfig profiler : options.getProfilers()) {
            try {
                var unused = ProfilerFactory.getProfilerOrException(profiler);
            } catch (ProfilerException e) {
                throw new UsageException(
                        "-prof " + profiler.getKlass() + ": " + e.getMessage() + "\n-lprof lists the profilers.");
            }
        }
        if (!options.getJvm().hasValue() && jvmOptions().isEmpty()) {
            return System.getProperty("java.vm.name") + " " + Runtime.version();
        }
        List<String> command = Lists.newArrayList(options.getJvm().orElse(Utils.getCurrentJvm()));
        command.addAll(jvmOptions());
        command.add("--version");
        String said = new String(
                new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
        Matcher version = JVM_VERSION.matcher(said);
        refuse(
                !version.find(),
                "A fork can't start with these flags. It needs Java 17 or later, and said:\n" + said.strip());
        return version.group(1) + " " + version.group(2);
    }

    /** Returns the file that is to get JMH's results, if any. */
    public Optional<Path> resultFile() {
        return options.getResult().hasValue() || options.getResultFormat().hasValue()
                ? Optional.of(Path.of(options.getResult()
                        .orElse("jmh-result." + Ascii.toLowerCase(resultFormat().name()))))
                : Optional.empty();
    }

    /** Unlike JMH's, the default is JSON, as it is for {@code results.json}. */
    public ResultFormatType resultFormat() {
        return options.getResultFormat().orElse(ResultFormatType.JSON);
    }

    /** The patterns choose among our rows and not among JMH's benchmarks, and the result file is for all forks together. */
    private static final class OneFork extends CommandLineOptions {
        private static final long serialVersionUID = 1;

        OneFork(List<String> words) throws CommandLineOptionException {
            super(words.toArray(String[]::new));
        }

        @Override
        public List<String> getIncludes() {
            return List.of();
        }

        @Override
        public List<String> getExcludes() {
            return List.of();
        }

        @Override
        public org.openjdk.jmh.util.Optional<String> getResult() {
            return org.openjdk.jmh.util.Optional.none();
        }

        @Override
        public org.openjdk.jmh.util.Optional<ResultFormatType> getResultFormat() {
            return org.openjdk.jmh.util.Optional.none();
        }
    }
}
