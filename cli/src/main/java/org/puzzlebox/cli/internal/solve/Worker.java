package org.puzzlebox.cli.internal.solve;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.load.Item;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Batch;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Printer;
import org.puzzlebox.checker.internal.run.Roster;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Routing;

/** One thread's runners. A batch that crashes or runs out of time is done again board by board. */
public final class Worker<B extends Board> implements AutoCloseable {
    private final List<Seat<B>> seats = new ArrayList<>();
    private final Printer printer;
    private final Limits limits;

    private record Seat<B extends Board>(String solver, Runner<B> runner) {}

    private record Reply(String solver, Attempt attempt) {}

    /** Takes the solvers in the order in which they are offered a board. */
    public Worker(Roster roster, Puzzle<B, ?> puzzle, List<Contestant> solvers, Printer printer, Limits limits) {
        for (Contestant solver : solvers) {
            seats.add(new Seat<>(solver.name(), roster.runner(puzzle, solver, printer)));
        }
        this.printer = printer;
        this.limits = limits;
    }

    Output answer(List<Item<B>> items) {
        List<B> boards = new ArrayList<>(items.size());
        for (Item<B> item : items) {
            if (item.board() != null) {
                boards.add(item.board());
            }
        }
        Iterator<@Nullable Reply> replies =
                Routing.inTurn(seats, boards, this::offer).iterator();
        Output output = new Output();
        for (Item<B> item : items) {
            Reply reply = item.board() == null ? null : replies.next();
            if (reply != null && reply.attempt instanceof Attempt.Answered answered) {
                output.answers.append(answered.text()).append('\n');
            } else {
                report(item, reply, output);
            }
        }
        return output;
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

    private void report(Item<B> item, @Nullable Reply reply, Output output) {
        if (reply != null && reply.attempt instanceof Attempt.TimedOut late) {
            output.answers.append(late.text()).append('\n');
            output.fault(
                    Exit.UNDECIDED,
                    item.message("timeout after " + Durations.text(Duration.ofNanos(limits.nanos())) + ": "
                            + late.progress()));
            return;
        }
        String message = item.message(cause(item, reply));
        output.answers.append(item.isBoard() ? printer.error(message) + "\n" : "");
        output.fault(reply != null ? Exit.FAILED : Exit.BAD_INPUT, message);
    }

    private String cause(Item<B> item, @Nullable Reply reply) {
        if (reply != null) {
            return describe(reply.solver, (Attempt.Crashed) reply.attempt);
        } else if (item.board() == null) {
            return item.fault();
        }
        return "this board is not one that " + seats.stream().map(Seat::solver).collect(joining(" or ")) + " takes";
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
