package org.puzzlebox.checker.internal.check;

import com.google.common.collect.Comparators;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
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
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/**
 * Holds one solver against the judge until a board fails, then shrinks that board.
 *
 * <p>The clock can stop a check, which is then incomplete. It has no other say in which boards are tried, in which order,
 * or in what company.
 */
public final class Check<B extends Board> {
    /** A program's group is cut into so many parts after a mishap, since starting it for each board could take too long. */
    private static final int PARTS = 16;

    private final SolverUnderTest<B> subject;
    private final CheckLimits terms;
    private final Clock clock;
    private final Deadline budget;
    private final CheckProgress progress;
    private final Set<HashCode> seen = new HashSet<>();
    private final Map<B, String> prints = new LinkedHashMap<>();

    /** The answers to the current group that have passed, and that a solver's own solveAll has yet to give. */
    private final List<JudgedAttempt<B>> passed = new ArrayList<>();

    /** The boards by whose measures a pass says how far it went. To measure them all would take too long. */
    private final List<B> farthest = new ArrayList<>();

    private long cases;
    private long random;
    private long declined;
    private long unchecked;
    private String whyUnchecked = "";
    private long outside;

    /** The budget ran out. */
    private static final class OutOfBudget extends Exception {
        private static final long serialVersionUID = 1;
    }

    private Check(SolverUnderTest<B> subject, CheckLimits terms, Clock clock, CheckProgress progress) {
        this.clock = clock;
        this.subject = subject;
        this.terms = terms;
        this.budget = Deadline.after(clock, terms.budget());
        this.progress = progress;
    }

    /** Checks a solver, and tells often how far it is. */
    public static <B extends Board> CheckReport<B> run(
            SolverUnderTest<B> subject, CheckPlan<B> plan, CheckLimits terms, Clock clock, Consumer<String> listener) {
        try (CheckProgress progress = new CheckProgress(plan, listener)) {
            Check<B> check = new Check<>(subject, terms, clock, progress);
            return check.run(plan.stages()).withPrints(check.prints);
        }
    }

    private CheckReport<B> run(List<Stage<B>> plan) {
        for (Stage<B> stage : plan) {
            if (cases >= stage.until() || (stage.kind() == Stage.Kind.RESERVE && random > 0)) {
                continue;
            }
            Limits limits = Limits.of(terms.timeout(), !stage.isGiven());
            try {
                Optional<Failure<B>> failure = run(stage, limits);
                if (failure.isPresent()) {
                    progress.close();
                    progress.tell("shrinking a failing board");
                    return subject.narrow(failure.get(), limits, coverage(Map.of()), clock);
                }
            } catch (OutOfBudget e) {
                return CheckReport.of(
                        CheckVerdict.INCOMPLETE,
                        coverage(Map.of()),
                        "Its " + Durations.text(terms.budget()) + " ran out among the " + stage.name()
                                + " boards. To finish, raise --budget.");
            }
        }
        return conclude();
    }

    private Optional<Failure<B>> run(Stage<B> stage, Limits limits) throws OutOfBudget {
        Groups<B> groups = new Groups<>(
                subject.puzzle(),
                stage,
                Iterators.filter(stage.boards().get().iterator(), board -> isToBeTried(stage, board)));
        for (List<B> group = groups.next(stage.until() - cases);
                !group.isEmpty();
                group = groups.next(stage.until() - cases)) {
            passed.clear();
            Optional<Failure<B>> failure = !stage.isGiven() || group.stream().allMatch(subject::withinLimits)
                    ? tryGroup(group, limits)
                    : tryEachWithinLimits(group, limits);
            if (stage.kind() == Stage.Kind.WATCHED
                    && !passed.isEmpty()
                    && !subject.runner().printed().isEmpty()) {
                prints.put(group.get(0), subject.runner().printed());
            }
            failure = failure.isEmpty() && subject.traits().batches() ? trySolveAll(limits) : failure;
            if (failure.isPresent()) {
                return failure;
            }
            notePassed(stage);
            progress.tell(stage, cases);
        }
        return Optional.empty();
    }

    private void notePassed(Stage<B> stage) {
        List<B> boards = Lists.transform(passed, JudgedAttempt::board);
        if (stage.kind() == Stage.Kind.HARD) {
            farthest.addAll(boards);
        } else if (stage.kind() != Stage.Kind.SMALL) {
            // A workload that the user chose may go further than the hard boards do. Its first boards show that.
            farthest.addAll(random == 0 && !farthest.isEmpty() ? boards : List.of());
            random += boards.size();
        }
    }

    private boolean isToBeTried(Stage<B> stage, B board) {
        progress.noteDrawn();
        return (stage.isGiven() || subject.withinLimits(board))
                && seen.add(Hashing.murmur3_128().hashUnencodedChars(board.toLine()));
    }

    /** A board outside the question's limits counts if it goes well. After one that does not, the rest are left out. */
    private Optional<Failure<B>> tryEachWithinLimits(List<B> group, Limits limits) throws OutOfBudget {
        for (B board : group) {
            boolean inside = subject.withinLimits(board);
            if (!inside && outside > 0) {
                outside++;
                continue;
            }
            List<JudgedAttempt<B>> trial = attempt(List.of(board), Runner.Call.SOLVE, limits);
            if (!inside && subject.firstFailure(trial).isPresent()) {
                outside++;
                subject.runner().restart();
            } else if (count(trial).isPresent()) {
                return subject.firstFailure(trial);
            }
        }
        return Optional.empty();
    }

    /** If a whole group is answered within the time for one board, so is each of its boards. If not, its parts are tried. */
    private Optional<Failure<B>> tryGroup(List<B> group, Limits limits) throws OutOfBudget {
        if (group.size() == 1) {
            return count(attempt(group, Runner.Call.SOLVE, limits));
        }
        Runner.Call call = subject.traits().callForGroups();
        // To cut a group short costs a restart, so a tight limit for each board is no reason to.
        Duration patience =
                Comparators.max(terms.timeout(), CheckLimits.TIMEOUT).dividedBy(2);
        List<JudgedAttempt<B>> trials = attemptOnce(group, call, Limits.of(patience, limits.quickOnly()));
        boolean finished = trials.stream().allMatch(JudgedAttempt::finished);
        if (finished
                && (trials.get(0).nanos() * group.size() <= limits.nanos()
                        || subject.firstFailure(trials).isPresent())) {
            return count(trials);
        }
        int partSize = subject.startsForEachCall() ? IntMath.divide(group.size(), PARTS, RoundingMode.CEILING) : 1;
        for (List<B> part : Lists.partition(group, partSize)) {
            Optional<Failure<B>> failure = tryGroup(part, limits);
            if (failure.isPresent()) {
                return failure;
            }
        }
        if (trials.get(0).timedOut() && subject.startsForEachCall()) {
            // Had it been quicker, it would have met these boards in one run. So it has to, however long that takes.
            trials = attempt(group, call, Limits.of(terms.budget(), limits.quickOnly()));
        }
        // A fault that no board shows by itself is still a fault.
        return subject.firstFailure(trials).filter(failure -> failure.kind() != Failure.Kind.TIMEOUT);
    }

    /** Counts boards up to the first that fails, and returns how it fails. */
    private Optional<Failure<B>> count(List<JudgedAttempt<B>> trials) {
        for (JudgedAttempt<B> trial : trials) {
            if (trial.declined()) {
                declined++;
                continue;
            }
            cases++;
            if (subject.failure(trial).isPresent()) {
                return subject.failure(trial);
            } else if (trial.unjudged()) {
                noteUnjudged(trial);
            } else {
                passed.add(trial);
            }
        }
        return Optional.empty();
    }

    /** A solver's own solveAll may be another algorithm altogether, so it gets the boards again. */
    private Optional<Failure<B>> trySolveAll(Limits each) throws OutOfBudget {
        if (passed.isEmpty()) {
            return Optional.empty();
        }
        Duration time = terms.timeout()
                .plusNanos(2 * passed.stream().mapToLong(JudgedAttempt::nanos).sum());
        List<JudgedAttempt<B>> trials = attempt(
                passed.stream().map(JudgedAttempt::board).toList(),
                Runner.Call.SOLVE_ALL,
                Limits.of(time, each.quickOnly()));
        trials.stream().filter(JudgedAttempt::unjudged).forEach(this::noteUnjudged);
        return subject.firstFailure(trials);
    }

    /** A timeout counts only if a fresh solver has it too. */
    private List<JudgedAttempt<B>> attempt(List<B> boards, Runner.Call call, Limits limits) throws OutOfBudget {
        List<JudgedAttempt<B>> trials = attemptOnce(boards, call, limits);
        return trials.get(0).timedOut() ? attemptOnce(boards, call, limits) : trials;
    }

    /** A timeout is only returned if the solver had its full limit. */
    private List<JudgedAttempt<B>> attemptOnce(List<B> boards, Runner.Call call, Limits limits) throws OutOfBudget {
        long left = budget.left().toNanos();
        if (left == 0) {
            throw new OutOfBudget();
        }
        Limits allowed = new Limits(Math.min(limits.nanos(), left), limits.quickOnly());
        // The judge would have so long for each board alone.
        Duration judging = Comparators.max(terms.timeout(), CheckLimits.TIMEOUT).multipliedBy(boards.size());
        List<JudgedAttempt<B>> trials =
                JudgedAttempt.of(subject.runner(), boards, call, allowed, Comparators.min(judging, terms.budget()));
        if (trials.get(0).timedOut() && !allowed.equals(limits)) {
            throw new OutOfBudget();
        }
        return trials;
    }

    private void noteUnjudged(JudgedAttempt<B> trial) {
        if (unchecked++ == 0) {
            whyUnchecked = "On " + Printable.quote(trial.board().toLine()) + ", "
                    + trial.judgement().why() + ".";
        }
    }

    private CheckReport<B> conclude() {
        if (cases == 0) {
            return CheckReport.error(
                    outside == 0
                            ? "It takes none of the boards."
                            : "No board is within the limits that its problem promises.");
        } else if (unchecked > 0) {
            return CheckReport.of(
                    CheckVerdict.INCOMPLETE,
                    coverage(Map.of()),
                    Plural.of(unchecked, "answer") + " could not be judged. " + whyUnchecked);
        }
        List<String> leftOut = new ArrayList<>();
        if (declined > 0) {
            leftOut.add(Plural.of(declined, "board") + " that it declined, by its accepts or isQuickOn");
        }
        if (outside > 0) {
            leftOut.add(Plural.of(outside, "board") + " beyond the limits that its problem promises");
        }
        return CheckReport.of(
                CheckVerdict.PASS,
                coverage(Coverage.reached(subject.puzzle(), farthest)),
                leftOut.isEmpty() ? "" : "Left out: " + String.join(", and ", leftOut) + ".");
    }

    private Coverage coverage(Map<String, Integer> reached) {
        return new Coverage(cases, unchecked, declined, reached);
    }
}
