package org.puzzlebox.checker.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Question;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.load.Solution;
import org.puzzlebox.internal.discovery.Contestant;
import org.puzzlebox.internal.discovery.Routing;

/** Runs a solver in this JVM. It survives whatever the solver throws, but not an exit, and can only abandon a loop. */
public final class LocalRunner<B extends Board, A> implements Runner<B> {
    private static final long REPEAT_NANOS = 500_000_000;

    private final String name;
    private final Question<B, A> question;
    private final Supplier<Solver<B, A>> factory;
    private final Printer printer;
    private final Supplier<Clock> clock;
    private @Nullable TimeLimit timeLimit;
    private @Nullable Solver<B, A> solver;
    private @Nullable Judge<B, A> judge;
    private List<B> boards = List.of();
    private List<@Nullable A> answers = List.of();

    /** Takes a clock that is only asked for once there is a limit. */
    public LocalRunner(
            String name,
            Question<B, A> question,
            Supplier<Solver<B, A>> factory,
            Printer printer,
            Supplier<Clock> clock) {
        this.name = name;
        this.question = question;
        this.factory = factory;
        this.printer = printer;
        this.clock = clock;
    }

    /** Returns a runner of a solver that discovery found. */
    @SuppressWarnings("unchecked") // Its traits say that the solver answers this question.
    static <B extends Board, A> Runner<B> of(
            Contestant solver, Puzzle<B, ?> puzzle, Supplier<Solver<?, ?>> factory, Printer printer) {
        Question<B, A> question = (Question<B, A>) solver.traits().question(puzzle);
        return new LocalRunner<>(
                solver.name(), question, () -> solver.configured((Solver<B, A>) factory.get()), printer, Clock::get);
    }

    @Override
    public Batch solve(List<B> batch, Call call, Limits limits) {
        Solver<B, A> known = solver;
        // After any mishap the instance may be in any state, or still running.
        solver = null;
        boards = batch;
        answers = Collections.nCopies(batch.size(), null);
        try {
            // Starting a solver, which may be a whole interpreter, is no part of a board's time.
            Solver<B, A> made = known != null
                    ? known
                    : run(factory, limits.nanos() == 0 ? 0 : Math.max(limits.nanos(), Census.LEAST_NANOS))
                            .value();
            Predicate<B> takes = board -> made.accepts(board) && (!limits.quickOnly() || made.isQuickOn(board));
            Batch done = switch (call) {
                case SOLVE, SOLVE_ALL -> answer(made, takes, call, limits);
                case TIME -> time(made, takes, limits);
                case REPEAT -> repeat(made, limits);
            };
            solver = made;
            return done;
        } catch (ExecutionException e) {
            return Batch.all(batch.size(), Attempt.Crashed.by(requireNonNull(e.getCause())));
        } catch (TimeLimit.Exceeded e) {
            return new Batch(
                    batch.stream()
                            .map(board -> printer.timeout(name, board, e.progress))
                            .toList(),
                    0);
        }
    }

    private Batch answer(Solver<B, A> made, Predicate<B> takes, Call call, Limits limits)
            throws ExecutionException, TimeLimit.Exceeded {
        List<B> batch = boards;
        Function<List<B>, List<A>> method =
                taken -> call == Call.SOLVE_ALL ? made.solveAll(taken) : Lists.transform(taken, made::solve);
        TimeLimit.Timed<List<@Nullable A>> timed = run(() -> Routing.offer(batch, takes, method), limits.nanos());
        answers = timed.value();
        return new Batch(print(), timed.nanos());
    }

    private Batch time(Solver<B, A> made, Predicate<B> takes, Limits limits)
            throws ExecutionException, TimeLimit.Exceeded {
        List<B> batch = boards;
        Function<B, Attempt> one =
                board -> takes.test(board) ? new Attempt.Timed(Solution.time(made, board)) : new Attempt.Declined();
        TimeLimit.Timed<List<Attempt>> timed = run(() -> batch.stream().map(one).toList(), limits.nanos());
        return new Batch(timed.value(), timed.nanos());
    }

    /** Takes boards that the solver has answered before. */
    private Batch repeat(Solver<B, A> made, Limits limits) throws ExecutionException, TimeLimit.Exceeded {
        Iterator<B> endless = Iterators.cycle(boards);
        Supplier<Long> task = () -> {
            long spent = 0;
            for (long end = System.nanoTime() + REPEAT_NANOS; endless.hasNext() && System.nanoTime() < end; ) {
                spent += Solution.time(made, endless.next());
            }
            return spent;
        };
        return Batch.all(
                boards.size(),
                new Attempt.Timed(run(task, limits.nanos() + REPEAT_NANOS).value()));
    }

    private <T> TimeLimit.Timed<T> run(Supplier<T> task, long limit) throws ExecutionException, TimeLimit.Exceeded {
        return limit == 0
                ? new TimeLimit.Timed<>(untimed(task), 0)
                : timeLimit().call(task, limit);
    }

    private static <T> T untimed(Supplier<T> task) throws ExecutionException {
        try {
            return task.get();
        } catch (Throwable e) {
            throw new ExecutionException(e);
        } finally {
            // A solver may leave the interrupt set, which would end this thread's next wait.
            var unused = Thread.interrupted();
        }
    }

    private List<Attempt> print() {
        List<Attempt> attempts = new ArrayList<>(boards.size());
        for (int i = 0; i < boards.size(); i++) {
            A answer = answers.get(i);
            try {
                attempts.add(
                        answer == null
                                ? new Attempt.Declined()
                                : new Attempt.Answered(printer.answer(name, question, boards.get(i), answer)));
            } catch (RuntimeException | Error malformed) {
                attempts.add(Attempt.Crashed.by(malformed));
                answers.set(i, null);
            }
        }
        return attempts;
    }

    @Override
    public List<Ruling> judge(Duration limit) {
        Solver<B, A> judged = solver;
        Queue<Ruling> made = new ConcurrentLinkedQueue<>();
        Ruling rest = Ruling.NO_ANSWER;
        if (judged != null) {
            Judge<B, A> known = judge;
            List<B> asked = boards;
            List<@Nullable A> given = answers;
            judge = null;
            try {
                judge = timeLimit()
                        .call(
                                () -> rule(known != null ? known : question.judge(judged), asked, given, made),
                                Limits.of(limit).nanos())
                        .value();
            } catch (ExecutionException e) {
                rest = Ruling.unfinished("the judge failed: "
                        + Attempt.Crashed.by(requireNonNull(e.getCause())).what());
            } catch (TimeLimit.Exceeded e) {
                rest = Ruling.outOfTime(limit);
            }
        }
        List<Ruling> rulings = new ArrayList<>(made);
        rulings.addAll(Collections.nCopies(boards.size() - rulings.size(), rest));
        return rulings;
    }

    private static <B extends Board, A> Judge<B, A> rule(
            Judge<B, A> judge, List<B> boards, List<@Nullable A> answers, Queue<Ruling> made) {
        for (int i = 0; i < boards.size(); i++) {
            SearchInterruptedException.throwIfInterrupted();
            A answer = answers.get(i);
            made.add(answer == null ? Ruling.NO_ANSWER : Ruling.of(judge.verdict(boards.get(i), answer)));
        }
        return judge;
    }

    private TimeLimit timeLimit() {
        if (timeLimit == null) {
            timeLimit = new TimeLimit(clock.get());
        }
        return timeLimit;
    }

    @Override
    public void restart() {
        solver = null;
    }

    @Override
    public void close() {
        if (timeLimit != null) {
            timeLimit.close();
        }
    }
}
