package org.puzzlebox.checker.internal.check;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.math.LongMath;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Clock;
import org.puzzlebox.checker.internal.run.Deadline;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.internal.discovery.Traits;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/**
 * Holds one solver against the judge until a board fails, then shrinks that board.
 *
 * <p>The clock can stop a check, which is then incomplete. It has no other say in which boards are tried.
 */
public final class Check<B extends Board> {
    /** A solver's own solveAll may be another algorithm altogether, so it gets the boards again, so many at a time. */
    private static final int BATCH_SIZE = 256;

    /** A group of boards has this part of one board's time, and grows while it takes this part of that. */
    private static final int GROUP_SHARE = 5;

    private final Subject<B> subject;
    private final Terms terms;
    private final Deadline budget;
    private final Consumer<String> progress;
    private final Set<HashCode> seen = new HashSet<>();
    private final List<Trial<B>> batch = new ArrayList<>();
    private final Map<B, String> prints = new LinkedHashMap<>();

    /** How many boards go together. It changes how soon a verdict comes, and never which. */
    private int groupSize = 1;

    private long cases;
    private long random;
    private long unchecked;
    private String whyUnchecked = "";
    private long outside;

    /**
     * The limits of a check.
     *
     * @param timeout the solver's own time for each board
     * @param budget the time on the wall for all of them
     */
    public record Terms(Duration timeout, Duration budget, Clock clock) {
        /** The default of {@code --timeout}. */
        public static final Duration TIMEOUT = Duration.ofSeconds(10);

        /** The default of {@code --budget}. */
        public static final Duration BUDGET = Duration.ofMinutes(2);
    }

    /** The budget ran out. */
    private static final class OutOfBudget extends Exception {
        private static final long serialVersionUID = 1;
    }

    private Check(Subject<B> subject, Terms terms, Consumer<String> progress) {
        this.subject = subject;
        this.terms = terms;
        this.budget = Deadline.after(terms.clock(), terms.budget());
        this.progress = progress;
    }

    /** Checks a solver, and tells often how far it is. */
    public static <B extends Board> Report<B> run(
            Subject<B> subject, List<Stage<B>> plan, Terms terms, Consumer<String> progress) {
        Check<B> check = new Check<>(subject, terms, progress);
        return check.run(plan).withPrints(check.prints);
    }

    private Report<B> run(List<Stage<B>> plan) {
        for (Stage<B> stage : plan) {
            try {
                Optional<Report<B>> failed = run(stage);
                if (failed.isPresent()) {
                    return failed.get();
                }
            } catch (OutOfBudget e) {
                return report(
                        Report.Outcome.INCOMPLETE,
                        "Its " + Durations.text(terms.budget()) + " ran out among the " + stage.name()
                                + " boards. To finish, raise --budget.");
            }
        }
        return conclude();
    }

    private Optional<Report<B>> run(Stage<B> stage) throws OutOfBudget {
        if (stage.kind() == Stage.Kind.RESERVE && random > 0) {
            return Optional.empty();
        }
        boolean watched = stage.kind() == Stage.Kind.WATCHED;
        boolean given = watched || stage.kind() == Stage.Kind.GIVEN;
        Limits limits = Limits.of(terms.timeout(), !given);
        long end = Math.min(stage.total(), LongMath.saturatedAdd(cases, stage.quota()));
        Optional<Failure<B>> failure = Optional.empty();
        Iterator<B> boards = Iterators.filter(
                stage.boards().get().iterator(),
                board -> (given || subject.withinLimits(board))
                        && seen.add(Hashing.murmur3_128().hashUnencodedChars(board.toLine())));
        while (failure.isEmpty() && cases < end && boards.hasNext()) {
            List<B> group =
                    ImmutableList.copyOf(Iterators.limit(boards, watched ? 1 : (int) Math.min(groupSize, end - cases)));
            long before = cases;
            boolean together = !watched
                    && !subject.traits().whole()
                    && (!given || group.stream().allMatch(subject::withinLimits));
            failure = together ? tryTogether(group, limits) : tryEach(group, limits, watched);
            random += stage.kind() == Stage.Kind.FIXED ? 0 : cases - before;
            progress.accept(Plural.of(cases, "board") + ", now " + stage.name() + " ones");
        }
        if (failure.isEmpty()) {
            failure = tryBatch(limits);
        }
        return failure.map(found -> {
            progress.accept("shrinking a failing board");
            return subject.narrow(found, limits, cases, unchecked, terms.clock());
        });
    }

    /**
     * Asking a solution about one board costs more than its answer, and a program has to be started for it. So boards go
     * together for as long as they all take a small part of what one may. After any mishap they are tried one by one.
     */
    private Optional<Failure<B>> tryTogether(List<B> group, Limits limits) throws OutOfBudget {
        long allowed = Math.min(limits.nanos() / GROUP_SHARE, budget.left().toNanos());
        if (allowed == 0 || group.size() == 1) {
            long start = terms.clock().nanoTime();
            Optional<Failure<B>> failure = tryEach(group, limits, false);
            groupSize = terms.clock().nanoTime() - start < allowed / GROUP_SHARE ? 2 : 1;
            return failure;
        }
        Runner.Call call = subject.traits().form() == Traits.Form.LINE ? Runner.Call.SOLVE_ALL : Runner.Call.SOLVE;
        List<Trial<B>> trials = Trial.of(subject.runner(), group, call, new Limits(allowed, limits.quickOnly()));
        if (trials.stream().anyMatch(trial -> !(trial.attempt() instanceof Attempt.Answered) || trial.unjudged())) {
            groupSize = 1;
            // A crash that no board causes by itself is still a crash.
            return tryEach(group, limits, false)
                    .or(() -> subject.failure(trials.get(0)).filter(failure -> failure.kind() == Failure.Kind.CRASH));
        }
        boolean quick = trials.get(0).nanos() * group.size() < allowed / GROUP_SHARE;
        groupSize = quick ? Math.min(2 * groupSize, BATCH_SIZE) : Math.max(1, groupSize / 2);
        for (Trial<B> trial : trials) {
            cases++;
            if (subject.failure(trial).isPresent()) {
                return subject.failure(trial);
            }
        }
        return Optional.empty();
    }

    private Optional<Failure<B>> tryEach(List<B> group, Limits limits, boolean watched) throws OutOfBudget {
        for (B board : group) {
            long before = cases;
            Optional<Failure<B>> failure = tryOne(board, subject.withinLimits(board), limits);
            if (watched && cases > before && !subject.runner().printed().isEmpty()) {
                prints.put(board, subject.runner().printed());
            }
            if (failure.isPresent()) {
                return failure;
            }
        }
        return Optional.empty();
    }

    /** A board outside the question's limits counts if it goes well. After one that does not, the rest are left out. */
    private Optional<Failure<B>> tryOne(B board, boolean inside, Limits limits) throws OutOfBudget {
        if (!inside && outside > 0) {
            outside++;
            return Optional.empty();
        }
        Trial<B> trial = attempt(List.of(board), Runner.Call.SOLVE, limits).get(0);
        Optional<Failure<B>> failure = subject.failure(trial);
        if (!inside && failure.isPresent()) {
            outside++;
            subject.runner().restart();
            return Optional.empty();
        } else if (trial.declined()) {
            return Optional.empty();
        }
        cases++;
        if (trial.unjudged()) {
            noteUnjudged(trial);
        } else if (failure.isEmpty() && subject.traits().batches()) {
            batch.add(trial);
        }
        return failure.isEmpty() && batch.size() == BATCH_SIZE ? tryBatch(limits) : failure;
    }

    private Optional<Failure<B>> tryBatch(Limits each) throws OutOfBudget {
        List<B> boards = batch.stream().map(Trial::board).toList();
        long singly = batch.stream().mapToLong(Trial::nanos).sum();
        batch.clear();
        if (boards.isEmpty()) {
            return Optional.empty();
        }
        Duration time = terms.timeout().plusMillis(2 * singly / 1_000_000);
        List<Trial<B>> trials = attempt(boards, Runner.Call.SOLVE_ALL, Limits.of(time, each.quickOnly()));
        trials.stream().filter(Trial::unjudged).forEach(this::noteUnjudged);
        return trials.stream().flatMap(trial -> subject.failure(trial).stream()).findFirst();
    }

    /** A timeout counts only under the full limit, and only if a fresh solver has it too. */
    private List<Trial<B>> attempt(List<B> boards, Runner.Call call, Limits limits) throws OutOfBudget {
        for (int tries = 1; ; tries++) {
            long left = budget.left().toNanos();
            if (left == 0) {
                throw new OutOfBudget();
            }
            Limits allowed = new Limits(Math.min(limits.nanos(), left), limits.quickOnly());
            // The judge had so long for each board alone.
            Duration judging = Comparators.max(terms.timeout(), Terms.TIMEOUT).multipliedBy(boards.size());
            List<Trial<B>> trials =
                    Trial.of(subject.runner(), boards, call, allowed, Comparators.min(judging, terms.budget()));
            if (!trials.get(0).timedOut()) {
                return trials;
            } else if (!allowed.equals(limits)) {
                throw new OutOfBudget();
            } else if (tries == 2) {
                return trials;
            }
        }
    }

    private void noteUnjudged(Trial<B> trial) {
        if (unchecked++ == 0) {
            whyUnchecked = "On " + Printable.quote(trial.board().toLine()) + ", "
                    + trial.ruling().why() + ".";
        }
    }

    private Report<B> conclude() {
        String leftOut = outside == 0
                ? ""
                : "Left out: " + Plural.of(outside, "board") + " beyond the limits that its problem promises.";
        if (cases == 0) {
            return Report.error(
                    outside == 0
                            ? "It takes none of the boards."
                            : "No board is within the limits that its problem promises.");
        }
        return unchecked == 0
                ? report(Report.Outcome.PASS, leftOut)
                : report(
                        Report.Outcome.INCOMPLETE,
                        Plural.of(unchecked, "answer") + " could not be judged. " + whyUnchecked);
    }

    private Report<B> report(Report.Outcome outcome, String note) {
        return Report.of(outcome, cases, unchecked, note);
    }
}
