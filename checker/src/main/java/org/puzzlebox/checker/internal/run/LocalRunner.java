package org.puzzlebox.checker.internal.run;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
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
import org.puzzlebox.Question;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Solver;
import org.puzzlebox.TextOutput;
import org.puzzlebox.checker.internal.process.Clock;
import org.puzzlebox.checker.internal.process.TimeLimit;
import org.puzzlebox.internal.routing.Routing;

/** Runs a solver in this JVM. It survives whatever the solver throws, but not an exit, and can only abandon a loop. */
public final class LocalRunner<B extends Board, A> implements Runner<B> {

    private final String name;
    private final Question<B, A> question;
    private final Supplier<Solver<B, A>> factory;
    private final AnswerFormatter formatter;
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
            AnswerFormatter formatter,
            Supplier<Clock> clock) {
        this.name = name;
        this.question = question;
        this.factory = factory;
        this.formatter = formatter;
        this.clock = clock;
    }

    /** Returns a runner of a solver that discovery found. */
    @SuppressWarnings("unchecked") // Its traits say that the solver answers this question.
    public static <B extends Board, A> Runner<B> of(SolverFactory.Loaded<B> solver, AnswerFormatter formatter) {
        return new LocalRunner<>(
                solver.name(),
                (Question<B, A>) solver.question(),
                () -> (Solver<B, A>) solver.instances().get(),
                formatter,
                Clock::get);
    }

    @Override
    public Batch solve(List<B> batch, Call call, Limits limits) {

        boards = batch;
        answers = Collections.nCopies(batch.size(), null);
        try {
            Solver<B, A> made = takeSolver(limits);
            Batch done = answer(made, call, limits);
            solver = made;
            return done;
        } catch (ExecutionException e) {
            return Batch.all(batch.size(), crash(e));
        } catch (TimeLimit.Exceeded e) {
            return new Batch(
                    batch.stream()
                            .map(board -> formatter.timeout(name, board, e.progress()))
                            .toList(),
                    0);
        }
    }

    @Override
    public boolean solveInto(List<B> batch, TextOutput output) {
        int start = output.size();
        try {
            Solver<B, A> made = takeSolver(Limits.NONE);
            boolean answered = untimed(() -> acceptsAll(made, batch) && write(batch, made.solveAll(batch), output));
            solver = made;
            return answered;
        } catch (ExecutionException | TimeLimit.Exceeded e) {
            output.truncate(start);
            return false;
        }
    }

    private boolean acceptsAll(Solver<B, A> made, List<B> batch) {
        for (int i = 0; i < batch.size(); i++) {
            if (!made.accepts(batch.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean write(List<B> batch, List<A> given, TextOutput output) {
        if (given.size() != batch.size()) {
            return false;
        }
        for (int i = 0; i < batch.size(); i++) {
            formatter.write(name, question, batch.get(i), requireNonNull(given.get(i)), output);
        }
        return true;
    }

    @Override
    public <R> SolverTask.Result<R> run(SolverTask<R> task, List<B> given, Duration limit) {
        Limits limits = Limits.of(limit);
        try {
            Solver<B, A> made = takeSolver(limits);
            R value = limited(() -> task.run(made, given), limits.nanos()).value();
            solver = made;
            return new SolverTask.Done<>(value);
        } catch (ExecutionException e) {
            return new SolverTask.Failed<>(crash(e));
        } catch (TimeLimit.Exceeded e) {
            return new SolverTask.Failed<>(
                    new Attempt.TimedOut(String.valueOf(e.progress().getMessage()), ""));
        }
    }

    /** What the machine lacks is no crash of the solver's. */
    private static Attempt crash(ExecutionException thrown) {
        Throwable cause = requireNonNull(thrown.getCause());
        Throwables.throwIfInstanceOf(cause, MissingDependencyException.class);
        return Attempt.Crashed.by(cause);
    }

    /** The caller puts the instance back if all goes well. After any mishap it may be in any state, or still running. */
    private Solver<B, A> takeSolver(Limits limits) throws ExecutionException, TimeLimit.Exceeded {
        Solver<B, A> known = solver;
        solver = null;
        // Starting a solver, which may be a whole interpreter, is no part of a board's time.
        long loading = limits.nanos() == 0 ? 0 : Math.max(limits.nanos(), Limits.LOADING.toNanos());
        return known != null ? known : limited(factory, loading).value();
    }

    private Batch answer(Solver<B, A> made, Call call, Limits limits) throws ExecutionException, TimeLimit.Exceeded {
        List<B> batch = boards;
        Predicate<B> takes = board -> made.accepts(board) && (!limits.quickOnly() || made.isQuickOn(board));
        Function<List<B>, List<A>> method =
                taken -> call == Call.SOLVE_ALL ? made.solveAll(taken) : Lists.transform(taken, made::solve);
        TimeLimit.Timed<List<@Nullable A>> timed = limited(() -> Routing.offer(batch, takes, method), limits.nanos());
        answers = timed.value();
        return new Batch(print(), timed.nanos());
    }

    private <T> TimeLimit.Timed<T> limited(Supplier<T> task, long limit) throws ExecutionException, TimeLimit.Exceeded {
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
                                : new Attempt.Answered(formatter.answer(name, question, boards.get(i), answer)));
            } catch (RuntimeException | Error malformed) {
                attempts.add(Attempt.Crashed.by(malformed));
                answers.set(i, null);
            }
        }
        return attempts;
    }

    @Override
    public List<Judgement> judge(Duration limit) {
        Solver<B, A> judged = solver;
        Queue<Judgement> made = new ConcurrentLinkedQueue<>();
        Judgement rest = Judgement.NO_ANSWER;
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
                rest = Judgement.unfinished("the judge failed: "
                        + Attempt.Crashed.by(requireNonNull(e.getCause())).what());
            } catch (TimeLimit.Exceeded e) {
                rest = Judgement.outOfTime(limit);
            }
        }
        List<Judgement> judgements = new ArrayList<>(made);
        judgements.addAll(Collections.nCopies(boards.size() - judgements.size(), rest));
        return judgements;
    }

    private static <B extends Board, A> Judge<B, A> rule(
            Judge<B, A> judge, List<B> boards, List<@Nullable A> answers, Queue<Judgement> made) {
        for (int i = 0; i < boards.size(); i++) {
            SearchInterruptedException.throwIfInterrupted();
            A answer = answers.get(i);
            made.add(answer == null ? Judgement.NO_ANSWER : Judgement.of(judge.verdict(boards.get(i), answer)));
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
