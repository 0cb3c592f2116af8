package org.puzzlebox.benchmarks.internal;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.Finding;
import org.puzzlebox.checker.internal.SolverProcess;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.PluginPath;

/**
 * What a solver made of a workload's boards before it was timed.
 *
 * @param pass how long one pass took, on a cold JVM
 * @param stop why it is not to be timed, if it is not
 */
record Inspection(int wrong, int unchecked, Duration pass, Optional<Finding> stop) {
    private static final int CHUNK = 1024;

    /** Runs the solver over all boards in a child JVM. Answers that the judge has no time for are unchecked. */
    static <B extends Board> Inspection of(
            Contestant<B, ?> solver, PluginPath plugins, List<B> boards, Duration passLimit, Duration judgeLimit)
            throws IOException {
        int wrong = 0;
        int unchecked = 0;
        try (SolverProcess<B> process = new SolverProcess<>(solver, plugins)) {
            List<List<B>> chunks = Lists.partition(boards, CHUNK);
            Duration judgeLeft = judgeLimit;
            for (List<B> chunk : chunks) {
                Duration solved = process.solvingTime();
                long start = System.nanoTime();
                List<Finding> findings = process.solveAll(chunk, passLimit.minus(solved), judgeLeft);
                if (!findings.get(0).isAnswer()) {
                    return new Inspection(wrong, unchecked, passLimit, Optional.of(findings.get(0)));
                }
                Duration overhead = Duration.ofNanos(System.nanoTime() - start)
                        .minus(process.solvingTime().minus(solved));
                judgeLeft = Comparators.max(judgeLeft.minus(overhead), Duration.ofMillis(50));
                wrong += (int)
                        findings.stream().filter(finding -> finding.fails(true)).count();
                unchecked += (int) findings.stream()
                        .filter(finding -> finding.kind() == Finding.Kind.UNCHECKED)
                        .count();
            }
            return new Inspection(wrong, unchecked, process.solvingTime(), Optional.empty());
        }
    }
}
