package org.puzzlebox.checker.internal;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Registry;
import org.puzzlebox.internal.TimeLimit;

/**
 * The child JVM's side of {@link SolverProcess}: solves the boards that arrive, and judges the answers.
 *
 * <p>A request is a mode, the judge's time in milliseconds, and boards. It gets two replies: the solver's time in
 * nanoseconds, then four strings for each finding. So the parent can time the solver without the judge.
 */
public final class SolverServer<B extends Board, A> {
    static final String SINGLE = "solve";
    static final String BATCH = "solveAll";

    private static final long STACK_BYTES = 16L << 20;

    private final Contestant<B, A> contestant;
    private final Solver<B, A> solver;
    private final OutputStream out;
    private final TimeLimit judging = new TimeLimit();
    private Referee<B, A> referee;

    private SolverServer(Contestant<B, A> contestant, OutputStream out) {
        this.contestant = contestant;
        this.solver = contestant.newSolver();
        this.referee = new Referee<>(contestant.question(), solver);
        this.out = out;
    }

    /** Takes the names of the puzzle and the solver. Ends as soon as its standard input does. */
    public static void main(String[] args) throws InterruptedException {
        DataInputStream in = new DataInputStream(System.in);
        OutputStream out = System.out;
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        System.setIn(InputStream.nullInputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);

        BlockingQueue<List<String>> requests = new LinkedBlockingQueue<>();
        new Thread(null, () -> serve(args[0], args[1], requests, out), "solver", STACK_BYTES).start();
        try {
            while (true) {
                requests.put(Wire.receive(in));
            }
        } catch (IOException e) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(String puzzle, String solver, BlockingQueue<List<String>> requests, OutputStream out) {
        try {
            Registry registry = Registry.of(PluginPath.inherited());
            var server = new SolverServer<>(registry.contestant(registry.puzzle(puzzle), solver), out);
            Wire.send(out, List.of(SINGLE));
            while (true) {
                server.answer(requests.take());
            }
        } catch (Throwable e) {
            new PrintStream(out, true, UTF_8).println(e);
            Runtime.getRuntime().halt(1);
        }
    }

    private void answer(List<String> request) throws IOException {
        List<B> boards =
                request.stream().skip(2).map(contestant.puzzle()::parse).toList();
        long start = System.nanoTime();
        List<@Nullable A> answers = new ArrayList<>();
        Finding crash = null;
        try {
            if (request.get(0).equals(BATCH)) {
                answers.addAll(solver.solveAll(boards));
                checkState(
                        answers.size() == boards.size(),
                        "solveAll gave %s answers to %s boards",
                        answers.size(),
                        boards.size());
            } else {
                answers.add(solver.solve(boards.get(0)));
            }
        } catch (Throwable e) {
            crash = Finding.crash(e);
        }
        // A solver may leave the interrupt set, which would end this thread's next wait.
        var unused = Thread.interrupted();
        Wire.send(out, List.of(Long.toString(System.nanoTime() - start)));

        List<Finding> findings = crash != null
                ? List.of(crash)
                : judge(boards, answers, Duration.ofMillis(Long.parseLong(request.get(1))));
        Wire.send(
                out,
                findings.stream()
                        .flatMap(each -> Stream.of(each.kind().name(), each.expected(), each.actual(), each.why()))
                        .toList());
    }

    /** Answers that the judge does not get to in time are unchecked. */
    private List<Finding> judge(List<B> boards, List<@Nullable A> answers, Duration limit) {
        Queue<Finding> judged = new LinkedBlockingQueue<>();
        Referee<B, A> current = referee;
        try {
            var unused = judging.call(
                    () -> {
                        for (int i = 0; i < boards.size(); i++) {
                            SearchInterruptedException.throwIfInterrupted();
                            judged.add(current.assess(boards.get(i), answers.get(i)));
                        }
                        return judged;
                    },
                    limit);
        } catch (TimeLimit.Exceeded e) {
            referee = new Referee<>(contestant.question(), solver);
        }
        List<Finding> findings = new ArrayList<>(judged);
        findings.addAll(Collections.nCopies(boards.size() - findings.size(), Finding.of(Finding.Kind.UNCHECKED, "")));
        return findings;
    }
}
