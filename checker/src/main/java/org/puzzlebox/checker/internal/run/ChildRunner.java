package org.puzzlebox.checker.internal.run;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.checker.internal.console.EnvironmentException;
import org.puzzlebox.checker.internal.process.ChildJvm;
import org.puzzlebox.checker.internal.process.JvmOptions;
import org.puzzlebox.checker.internal.process.Workplace;

/** Runs a solver in a child JVM, so that a loop, an exit or a leak harms no other board. The child starts on demand. */
public final class ChildRunner<B extends Board> implements Runner<B> {
    private final String name;
    private final SolverFactory solver;
    private final AnswerFormatter formatter;
    private final Workplace workplace;
    private final List<String> jvmOptions;
    private @Nullable ChildJvm child;
    private long heapMegabytes = ChildJvm.USUAL_HEAP_MB;
    private int lastSize;
    private String printed = "";

    /** Takes options for the child, besides the usual ones. */
    public ChildRunner(
            String name,
            SolverFactory solver,
            AnswerFormatter formatter,
            Workplace workplace,
            List<String> jvmOptions) {
        this.name = name;
        this.solver = solver;
        this.formatter = formatter;
        this.workplace = workplace;
        this.jvmOptions = jvmOptions;
    }

    @Override
    public Batch solve(List<B> boards, Call call, Limits limits) {
        List<String> lines = lines(boards);
        lastSize = boards.size();
        Batch batch;
        try {
            batch = childFor(lines).ask(new SolverServer.Solve(lines, call, limits), limits.nanos());
        } catch (ChildJvm.LostException e) {
            restart();
            return e.stoodStill()
                    ? new Batch(
                            boards.stream()
                                    .map(board -> formatter.timeout(name, board, new SearchInterruptedException()))
                                    .toList(),
                            0)
                    : Batch.all(boards.size(), new Attempt.Crashed(e.getMessage(), ""));
        }
        if (batch.mishap().orElse(null) instanceof Attempt.TimedOut) {
            restart();
        }
        return batch;
    }

    @Override
    public <R> SolverTask.Result<R> run(SolverTask<R> task, List<B> boards, Duration limit) {
        List<String> lines = lines(boards);
        SolverTask.Result<R> result;
        try {
            result = childFor(lines).ask(new SolverServer.RunTask<>(task, lines, limit), limit.toNanos());
        } catch (ChildJvm.LostException e) {
            result = new SolverTask.Failed<>(
                    e.stoodStill()
                            ? new Attempt.TimedOut(e.getMessage(), "")
                            : new Attempt.Crashed(e.getMessage(), ""));
        }
        if (result instanceof SolverTask.Failed) {
            restart();
        }
        return result;
    }

    private static List<String> lines(List<? extends Board> boards) {
        return boards.stream().map(Board::toLine).toList();
    }

    private ChildJvm childFor(List<String> lines) {
        long room = JvmOptions.heapFor(lines.stream().mapToLong(String::length).sum());
        if (room > heapMegabytes / 2) {
            heapMegabytes = ChildJvm.USUAL_HEAP_MB + 2 * room;
            restart();
        }
        if (child == null) {
            child = new ChildJvm(SolverServer.class, jvmOptions, workplace, heapMegabytes);
            try {
                var unused = child.ask(new SolverServer.Open(solver, formatter), 0);
            } catch (ChildJvm.LostException e) {
                restart();
                throw EnvironmentException.cantStartJvm("it " + e.getMessage());
            }
        }
        return child;
    }

    @Override
    public List<Judgement> judge(Duration limit) {
        if (child == null) {
            return Collections.nCopies(lastSize, Judgement.NO_ANSWER);
        }
        try {
            List<Judgement> judgements = child.ask(new SolverServer.JudgeBatch(limit), limit.toNanos());
            if (judgements.contains(Judgement.outOfTime(limit))) {
                restart();
            }
            return judgements;
        } catch (ChildJvm.LostException e) {
            restart();
            return Collections.nCopies(
                    lastSize, Judgement.unfinished("while it was judged, something " + e.getMessage()));
        }
    }

    @Override
    public String printed() {
        return child == null ? printed : child.printed();
    }

    @Override
    public void restart() {
        if (child != null) {
            printed = printed();
            child.close();
            child = null;
        }
    }

    @Override
    public void close() {
        restart();
    }
}
