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
import org.puzzlebox.checker.internal.process.Clock;
import org.puzzlebox.checker.internal.process.Deadline;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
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

    private final SolverUnderTest<B> subject;
    private final CheckLimits terms;
    private final Clock clock;
    private final Deadline budget;
    private final Consumer<String> progress;
    private final Set<HashCode> seen = new HashSet<>();
    private final List<JudgedAttempt<B>> batch = new ArrayList<>();
    private final Map<B, String> prints = new LinkedHashMap<>();

    /** How many boards go together. It changes how soon a verdict comes, and never which. */
    private int groupSize = 1;

    private long cases;
    private long random;
    private long unchecked;
    private String whyUnchecked = "";
    private long outside;

    /** The budget ran out. */
    private static final class OutOfBudget extends Exception {
        private static final long serialVersionUID = 1;
    }

    private Check(SolverUnderTest<B> subject, CheckLimits terms, Clock clock, Consumer<String> progress) {
        this.clock = clock;
        this.subject = subject;
        this.terms = terms;
        this.budget = Deadline.after(clock, terms.budget());
        this.progress = progress;
    }

    /** Checks a solver, and tells often how far it is. */
    public static <B extends Board> CheckReport<B> run(
            SolverUnderTest<B> subject, CheckPlan<B> plan, CheckLimits terms, Clock clock, Consumer<String> progress) {
        Check<B> check = new Check<>(subject, terms, clock, progress);
        return check.run(plan.stages()).withPrints(check.prints);
    }

    private CheckReport<B> run(List<Stage<B>> plan) {
        for (Stage<B> stage : plan) {
            try {
                Optional<CheckReport<B>> failed = run(stage);
                if (failed.isPresent()) {
                    return failed.get();
                }
            } catch (OutOfBudget e) {
                return report(
                        CheckVerdict.INCOMPLETE,
                        "Its " + Durations.text(terms.budget()) + " ran out among the " + stage.name()
                                + " boards. To finish, raise --budget.");
            }
        }
        return conclude();
    }

    private Optional<CheckReport<B>> run(Stage<B> stage) throws OutOfBudget {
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
                    && !subject.traits().givesWholeAnswers()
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
            return subject.narrow(found, limits, cases, unchecked, clock);
        });
    }

    /**
     * Asking a solution about one board costs more than its answer, and a program has to be started for it. So boards go
     * together for as long as they all take a small part of what one may. After any mishap they are tried one by one.
     */
    private Optional<Failure<B>> tryTogether(List<B> group, Limits limits) throws OutOfBudget {
        long allowed = Math.min(limits.nanos() / GROUP_SHARE, budget.left().toNanos());
        if (allowed == 0 || group.size() == 1) {
            long start = clock.nanoTime();
            Optional<Failure<B>> failure = tryEach(group, limits, false);
            groupSize = clock.nanoTime() - start < allowed / GROUP_SHARE ? 2 : 1;
            return failure;
        }
        Runner.Call call = subject.traits().callForGroups();
        List<JudgedAttempt<B>> trials =
                JudgedAttempt.of(subject.runner(), group, call, new Limits(allowed, limits.quickOnly()));
        if (trials.stream().anyMatch(trial -> !(trial.attempt() instanceof Attempt.Answered) || trial.unjudged())) {
            groupSize = 1;
            // A crash that no board causes by itself is still a crash.
            return tryEach(group, limits, false)
                    .or(() -> subject.failure(trials.get(0)).filter(failure -> failure.kind() == Failure.Kind.CRASH));
        }
        boolean quick = trials.get(0).nanos() * group.size() < allowed / GROUP_SHARE;
        groupSize = quick ? Math.min(2 * groupSize, BATCH_SIZE) : Math.max(1, groupSize / 2);
        for (JudgedAttempt<B> trial : trials) {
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
        JudgedAttempt<B> trial =
                attempt(List.of(board), Runner.Call.SOLVE, limits).get(0);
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
        List<B> boards = batch.stream().map(JudgedAttempt::board).toList();
        long singly = batch.stream().mapToLong(JudgedAttempt::nanos).sum();
        batch.clear();
        if (boards.isEmpty()) {
            return Optional.empty();
        }
        Duration time = terms.timeout().plusMillis(2 * singly / 1_000_000);
        List<JudgedAttempt<B>> trials = attempt(boards, Runner.Call.SOLVE_ALL, Limits.of(time, each.quickOnly()));
        trials.stream().filter(JudgedAttempt::unjudged).forEach(this::noteUnjudged);
        return trials.stream().flatMap(trial -> subject.failure(trial).stream()).findFirst();
    }

    /** A timeout counts only under the full limit, and only if a fresh solver has it too. */
    private List<JudgedAttempt<B>> attempt(List<B> boards, Runner.Call call, Limits limits) throws OutOfBudget {
        for (int tries = 1; ; tries++) {
            long left = budget.left().toNanos();
            if (left == 0) {
                throw new OutOfBudget();
            }
            Limits allowed = new Limits(Math.min(limits.nanos(), left), limits.quickOnly());
            // The judge had so long for each board alone.
            Duration judging =
                    Comparators.max(terms.timeout(), CheckLimits.TIMEOUT).multipliedBy(boards.size());
            List<JudgedAttempt<B>> trials =
                    JudgedAttempt.of(subject.runner(), boards, call, allowed, Comparators.min(judging, terms.budget()));
            if (!trials.get(0).timedOut()) {
                return trials;
            } else if (!allowed.equals(limits)) {
                throw new OutOfBudget();
            } else if (tries == 2) {
                return trials;
            }
        }
    }

    private void noteUnjudged(JudgedAttempt<B> trial) {
        if (unchecked++ == 0) {
            whyUnchecked = "On " + Printable.quote(trial.board().toLine()) + ", "
                    + trial.judgement().why() + ".";
        }
    }

    private CheckReport<B> conclude() {
        String leftOut = outside == 0
                ? ""
                : "Left out: " + Plural.of(outside, "board") + " beyond the limits that its problem promises.";
        if (cases == 0) {
            return CheckReport.error(
                    outside == 0
                            ? "It takes none of the boards."
                            : "No board is within the limits that its problem promises.");
        }
        return unchecked == 0
                ? report(CheckVerdict.PASS, leftOut)
                : report(
                        CheckVerdict.INCOMPLETE,
                        Plural.of(unchecked, "answer") + " could not be judged. " + whyUnchecked);
    }

    private CheckReport<B> report(CheckVerdict outcome, String note) {
        return CheckReport.of(outcome, cases, unchecked, note);
    }
}
