package org.puzzlebox.benchmarks.internal;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs JMH for one row, in a JVM of its own.
 *
 * <p>JMH's forks work in their host's folder, so this is what keeps a solver's stray files in a scratch one. It also
 * gives the suite one process tree to end when a solver spins.
 */
public final class JmhHost {
    static final String RESULT_FILE = "row.json";

    private JmhHost() {}

    /** Takes the puzzle, the solver, the workload and the number of boards, and then JMH's flags. */
    public static void main(String[] args) throws CommandLineOptionException {
        Thread orphanWatch = new Thread(JmhHost::endWithParent);
        orphanWatch.setDaemon(true);
        orphanWatch.start();

        CommandLineOptions flags = new CommandLineOptions(Arrays.copyOfRange(args, 4, args.length));
        List<String> jvmOptions =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        if (jvmOptions.stream().noneMatch(option -> option.matches("-Xm[sx].*"))) {
            // A heap that is there from the start, and grows only when it must, keeps page faults off the clock.
            jvmOptions.addAll(List.of("-Xms512m", "-Xmx1g", "-XX:GCTimeRatio=1", "-XX:+AlwaysPreTouch"));
        }
        jvmOptions.addAll(flags.getJvmArgsPrepend().orElse(List.of()));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(flags)
                .include(SolverBenchmark.class.getName())
                .param("puzzle", args[0])
                .param("solver", args[1])
                .param("workload", args[2])
                .operationsPerInvocation(Integer.parseInt(args[3]))
                .timeUnit(flags.getTimeUnit().orElse(TimeUnit.NANOSECONDS))
                .jvmArgsPrepend(jvmOptions.toArray(String[]::new))
                .jvmArgs(flags.getJvmArgs().orElse(List.of()).toArray(String[]::new))
                .shouldFailOnError(true)
                .resultFormat(ResultFormatType.JSON)
                .result(RESULT_FILE);
        if (flags.getBenchModes().isEmpty()) {
            options.mode(Mode.AverageTime);
        }
        if (flags.getProfilers().stream()
                .noneMatch(profiler -> profiler.getKlass().equals("gc"))) {
            options.addProfiler(GCProfiler.class);
        }
        try {
            new Runner(options.build()).run();
        } catch (RunnerException e) {
            Throwable[] causes = Throwables.getRootCause(e).getSuppressed();
            System.out.println(causes.length > 0 ? causes[0] : Throwables.getRootCause(e));
            System.exit(1);
        }
    }

    private static void endWithParent() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            // A broken pipe says the same as a closed one.
        }
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(1);
    }
}
