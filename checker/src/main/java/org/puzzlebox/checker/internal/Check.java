package org.puzzlebox.checker.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.puzzlebox.Board;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.Provider;
import org.puzzlebox.internal.Registry;
import org.puzzlebox.internal.Words;

/** Holds one solver against the judge until a board fails, then shrinks that board. */
public final class Check<B extends Board> {
    private static final int BATCH_SIZE = 256;
    private static final Duration JUDGE_LIMIT = Duration.ofSeconds(3);
    private static final Duration SHRINK_TIME = Duration.ofSeconds(6);
    /** Shrinking a loop would take too long under the full limit. */
    private static final Duration SHRINK_LIMIT = Duration.ofSeconds(1);

    private final Contestant<B, ?> solver;
    private final SolverProcess<B> process;
    private final Duration limit;
    private final Consumer<String> progress;
    private final List<B> batch = new ArrayList<>();
    private long cases;
    private long unchecked;

    private Check(Contestant<B, ?> solver, SolverProcess<B> process, Duration limit, Consumer<String> progress) {
        this.solver = solver;
        this.process = process;
        this.limit = limit;
        this.progress = progress;
    }

    /**
     * Checks a solver.
     *
     * @param limit the time for each board
     * @param progress is told, often, how far the check is
     */
    public static <B extends Board> Report<B> run(
            Registry registry,
            Contestant<B, ?> solver,
            List<BoardPlan.Stage<B>> plan,
            Duration limit,
            Consumer<String> progress)
            throws IOException {
        try (SolverProcess<B> process = new SolverProcess<>(solver, registry.plugins())) {
            Check<B> check = new Check<>(solver, process, limit, progress);
            Optional<Failure<B>> failure = check.search(plan);
            return failure.isPresent()
                    ? check.narrow(registry, failure.get())
                    : new Report<>(check.cases, check.unchecked, failure, limit, true);
        }
    }

    private Optional<Failure<B>> search(List<BoardPlan.Stage<B>> plan) {
        for (BoardPlan.Stage<B> stage : plan) {
            while (cases < stage.totalLimit()
                    && !stage.deadline().hasPassed()
                    && stage.boards().hasNext()) {
                B board = stage.boards().next();
                progress.accept(
                        solver.name() + ": " + Words.count(++cases, "board") + ", now " + stage.name() + " ones");
                Finding finding = process.solve(board, limit, JUDGE_LIMIT);
                if (finding.fails(true)) {
                    return Optional.of(new Failure<>(board, finding));
                }
                unchecked += finding.kind() == Finding.Kind.UNCHECKED ? 1 : 0;
                batch.add(board);
                Optional<Failure<B>> failure = batch.size() == BATCH_SIZE ? tryBatch() : Optional.empty();
                if (failure.isPresent()) {
                    return failure;
                }
            }
        }
        return tryBatch();
    }

    /** A solver's own solveAll may be another algorithm altogether. */
    private Optional<Failure<B>> tryBatch() {
        List<B> boards = List.copyOf(batch);
        batch.clear();
        if (boards.isEmpty() || !overridesSolveAll()) {
            return Optional.empty();
        }
        List<Finding> findings = solveAll(boards, limit);
        return IntStream.range(0, findings.size())
                .filter(i -> findings.get(i).fails(true))
                .mapToObj(i -> new Failure<>(boards.get(i), findings.get(i)))
                .findFirst();
    }

    private List<Finding> solveAll(List<B> boards, Duration time) {
        Duration together = time.plus(boards.size() > 1 ? process.solvingTime() : Duration.ZERO);
        return process.solveAll(boards, together, JUDGE_LIMIT);
    }

    private boolean overridesSolveAll() {
        try {
            return !solver.provider()
                    .instance()
                    .getClass()
                    .getMethod("solveAll", List.class)
                    .isDefault();
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Solver has no solveAll", e);
        }
    }

    private Report<B> narrow(Registry registry, Failure<B> first) {
        progress.accept(solver.name() + ": shrinking a failing board");
        boolean loops = first.finding().kind() == Finding.Kind.TIMEOUT;
        Duration time = loops && limit.compareTo(SHRINK_LIMIT) > 0 ? SHRINK_LIMIT : limit;
        Function<B, Finding> trial = board -> {
            Finding finding = process.solve(board, time, JUDGE_LIMIT);
            return finding.fails(true) || !overridesSolveAll()
                    ? finding
                    : solveAll(List.of(board), time).get(0);
        };
        Predicate<B> fair = solver.promises(first.board()) ? solver::promises : solver::accepts;
        Failure<B> smallest = new Shrinker<>(solver.puzzle(), fair, trial).shrink(first, Deadline.after(SHRINK_TIME));

        // What is reported has to fail again for the user, in a JVM that has seen no other board.
        for (Failure<B> candidate : new LinkedHashSet<>(List.of(smallest, first))) {
            process.restart();
            if (trial.apply(candidate.board()).kind() == first.finding().kind()) {
                Duration shownLimit = candidate.equals(first) ? limit : time;
                return new Report<>(cases, unchecked, Optional.of(withAnswer(registry, candidate)), shownLimit, true);
            }
        }
        return new Report<>(cases, unchecked, Optional.of(withAnswer(registry, first)), limit, false);
    }

    /** Where the solver gave no answer no judge was asked, so a built-in solver says what was expected. */
    private Failure<B> withAnswer(Registry registry, Failure<B> failure) {
        Finding finding = failure.finding();
        if (finding.isAnswer()) {
            return failure;
        }
        String expected = registry.contestants(solver.puzzle()).stream()
                .filter(other -> other.provider().origin() == Provider.Origin.CLASSPATH && !other.equals(solver))
                .filter(other -> other.isExact() && other.isReady() && other.promises(failure.board()))
                .findFirst()
                .map(other -> answerOf(other, registry, failure.board()))
                .orElse("");
        return new Failure<>(failure.board(), new Finding(finding.kind(), expected, finding.actual(), finding.why()));
    }

    private String answerOf(Contestant<B, ?> other, Registry registry, B board) {
        try (SolverProcess<B> helper = new SolverProcess<>(other, registry.plugins())) {
            Finding finding = helper.solve(board, SHRINK_LIMIT, SHRINK_LIMIT);
            return finding.fails(true) ? "" : finding.actual();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
