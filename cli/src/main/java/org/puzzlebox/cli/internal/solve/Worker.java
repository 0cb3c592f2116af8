package org.puzzlebox.cli.internal.solve;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.input.InputItem;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Batch;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.internal.routing.Routing;

/** One thread's runners. A batch that crashes or runs out of time is done again board by board. */
public final class Worker<B extends Board> implements AutoCloseable {
    private final List<Seat<B>> seats = new ArrayList<>();
    private final AnswerFormatter formatter;
    private final Limits limits;

    private record Seat<B extends Board>(String solver, Runner<B> runner) {}

    private record Reply(String solver, Attempt attempt) {}

    /** Takes the solvers in the order in which they are offered a board. */
    public Worker(
            Checker checker, Puzzle<B, ?> puzzle, List<SolverInfo> solvers, AnswerFormatter formatter, Limits limits) {
        for (SolverInfo solver : solvers) {
            seats.add(new Seat<>(solver.name(), checker.runner(puzzle, solver, formatter)));
        }
        this.formatter = formatter;
        this.limits = limits;
    }

    /** Returns the number of boards. */
    int answer(List<InputItem<B>> items, BatchOutput output) {
        List<B> boards = new ArrayList<>();
        boolean allRead = true;
        for (InputItem<B> item : items) {
            boards.addAll(item.boards());
            allRead &= !item.boards().isEmpty();
        }
        // Nearly always, the first solver answers every board, and nothing has to be kept for each.
        if (allRead
                && boards.size() > 1
                && limits.nanos() == 0
                && seats.get(0).runner.solveInto(boards, output.answers)) {
            return boards.size();
        }
        Iterator<@Nullable Reply> replies =
                Routing.inTurn(seats, boards, this::offer).iterator();
        for (InputItem<B> item : items) {
            if (item.boards().isEmpty()) {
                fail(item.isBoard(), item.message(item.fault()), ExitStatus.BAD_INPUT, output);
            }
            for (int i = 0; i < item.boards().size(); i++) {
                report(item, i, replies.next(), output);
            }
        }
        return boards.size();
    }

    private List<@Nullable Reply> offer(Seat<B> seat, List<B> boards) {
        List<@Nullable Reply> replies = new ArrayList<>(boards.size());
        if (boards.isEmpty()) {
            return replies;
        }
        Batch batch = seat.runner.solve(boards, boards.size() == 1 ? Runner.Call.SOLVE : Runner.Call.SOLVE_ALL, limits);
        if (boards.size() > 1 && batch.mishap().isPresent()) {
            boards.forEach(board -> replies.addAll(offer(seat, List.of(board))));
            return replies;
        }
        for (Attempt attempt : batch.attempts()) {
            replies.add(attempt instanceof Attempt.Declined ? null : new Reply(seat.solver, attempt));
        }
        return replies;
    }

    private void report(InputItem<B> item, int index, @Nullable Reply reply, BatchOutput output) {
        if (reply == null) {
            String solvers = seats.stream().map(Seat::solver).collect(joining(" or "));
            fail(
                    true,
                    item.message(index, "this board is not one that " + solvers + " takes"),
                    ExitStatus.BAD_INPUT,
                    output);
        } else if (reply.attempt instanceof Attempt.Answered answered) {
            output.answers.append(answered.text() + "\n");
        } else if (reply.attempt instanceof Attempt.TimedOut late) {
            output.answers.append(late.text() + "\n");
            String limit = Durations.text(Duration.ofNanos(limits.nanos()));
            output.fault(ExitStatus.UNDECIDED, item.message(index, "timeout after " + limit + ": " + late.progress()));
        } else {
            fail(
                    true,
                    item.message(index, describe(reply.solver, (Attempt.Crashed) reply.attempt)),
                    ExitStatus.FAILED,
                    output);
        }
    }

    private void fail(boolean isBoard, String message, int status, BatchOutput output) {
        output.answers.append(isBoard ? formatter.error(message) + "\n" : "");
        output.fault(status, message);
    }

    private static String describe(String solver, Attempt.Crashed crash) {
        return crash.equals(Attempt.Crashed.OUT_OF_MEMORY)
                ? "out of memory with " + solver + "; give the JVM more, as in JAVA_OPTS=-Xmx2g"
                : solver + " failed: " + crash.what()
                        + crash.where()
                                .lines()
                                .limit(1)
                                .map(place -> " (" + place + ")")
                                .collect(joining());
    }

    @Override
    public void close() {
        for (Seat<B> seat : seats) {
            seat.runner.close();
        }
    }
}
