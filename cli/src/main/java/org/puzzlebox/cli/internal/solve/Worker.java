package org.puzzlebox.cli.internal.solve;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.Finding;
import org.puzzlebox.cli.internal.Exit;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.TimeLimit;
import org.puzzlebox.internal.Words;

/** One thread's solvers. A batch that throws or runs out of time is done again board by board. */
public final class Worker<B extends Board> {
    private final List<Runner<?>> runners;
    private final Printer printer;
    private final Optional<Duration> timeout;
    private @Nullable TimeLimit clock;

    /** Takes the solvers in the order in which they are offered a board. */
    public Worker(List<Contestant<B, ?>> solvers, Printer printer, Optional<Duration> timeout) {
        this.runners =
                solvers.stream().<Runner<?>>map(solver -> new Runner<>(solver)).toList();
        this.printer = printer;
        this.timeout = timeout;
    }

    Output answer(List<Item<B>> items) {
        Output output = new Output();
        for (int from = 0, to; from < items.size(); from = to) {
            Runner<?> runner = runnerFor(items.get(from));
            to = from + 1;
            if (runner == null) {
                refuse(items.get(from), output);
                continue;
            }
            while (to < items.size() && runner.equals(runnerFor(items.get(to)))) {
                to++;
            }
            runner.answer(items.subList(from, to), output);
        }
        return output;
    }

    private @Nullable Runner<?> runnerFor(Item<B> item) {
        B board = item.board();
        for (int i = 0; board != null && i < runners.size(); i++) {
            if (runners.get(i).contestant.accepts(board)) {
                return runners.get(i);
            }
        }
        return null;
    }

    private void refuse(Item<B> item, Output output) {
        String message = item.message(
                item.board() == null
                        ? item.fault()
                        : "this board is not one that "
                                + runners.stream()
                                        .map(runner -> runner.contestant.name())
                                        .collect(joining(" or ")) + " takes");
        output.answers.append(item.isBoard() ? printer.error(message) : "");
        output.fault(Exit.BAD_INPUT, message);
    }

    private final class Runner<A> {
        final Contestant<B, A> contestant;
        private @Nullable Solver<B, A> solver;

        Runner(Contestant<B, A> contestant) {
            this.contestant = contestant;
        }

        void answer(List<Item<B>> items, Output output) {
            int length = output.answers.length();
            try {
                List<B> boards = new ArrayList<>(items.size());
                for (Item<B> item : items) {
                    boards.add(requireNonNull(item.board()));
                }
                List<A> answers = solve(boards);
                for (int i = 0; i < boards.size(); i++) {
                    printer.answer(
                            output.answers,
                            contestant,
                            boards.get(i),
                            requireNonNull(answers.get(i), "it returned null"));
                }
            } catch (TimeLimit.Exceeded | RuntimeException | Error e) {
                // The instance may still be running, or be in any state.
                solver = null;
                output.answers.setLength(length);
                if (items.size() == 1) {
                    report(items.get(0), e, output);
                } else {
                    items.forEach(item -> answer(List.of(item), output));
                }
            }
        }

        private List<A> solve(List<B> boards) throws TimeLimit.Exceeded {
            Solver<B, A> instance = solver == null ? contestant.newSolver() : solver;
            solver = instance;
            Supplier<List<A>> task = () -> boards.size() == 1
                    ? Collections.singletonList(instance.solve(boards.get(0)))
                    : instance.solveAll(Collections.unmodifiableList(boards));
            if (timeout.isEmpty()) {
                return task.get();
            }
            clock = clock == null ? new TimeLimit() : clock;
            return clock.call(task, timeout.get());
        }

        private void report(Item<B> item, Throwable thrown, Output output) {
            if (thrown instanceof TimeLimit.Exceeded exceeded) {
                output.answers.append(printer.timeout(contestant, requireNonNull(item.board()), exceeded.progress()));
                output.fault(
                        Exit.TIMEOUT,
                        item.message("timeout after " + Words.limit(timeout.orElseThrow()) + ": "
                                + exceeded.progress().getMessage()));
                return;
            }
            String message = item.message(
                    thrown instanceof OutOfMemoryError
                            ? "out of memory with " + contestant.name() + "; give the JVM more, as in JAVA_OPTS=-Xmx2g"
                            : contestant.name() + " failed: " + cause(thrown));
            output.answers.append(printer.error(message));
            output.fault(Exit.FAILED, message);
        }
    }

    private static String cause(Throwable thrown) {
        Finding crash = Finding.crash(thrown);
        if (!crash.why().isEmpty()) {
            return crash.actual() + " (" + crash.why() + ")";
        }
        return thrown instanceof IllegalStateException ? String.valueOf(thrown.getMessage()) : crash.actual();
    }
}
