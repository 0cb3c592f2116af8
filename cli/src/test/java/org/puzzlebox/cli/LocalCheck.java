package org.puzzlebox.cli;

import com.google.common.reflect.Reflection;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.check.Check;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.SolverUnderTest;
import org.puzzlebox.checker.internal.process.Clock;
import org.puzzlebox.checker.internal.run.AnswerForm;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.LocalRunner;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.Toolchain;
import org.puzzlebox.checker.internal.run.Traits;

/** What {@code check} does with one solver, but in this JVM and with no shrinking, for those who check many. */
public final class LocalCheck {
    private static final CheckLimits LIMITS = new CheckLimits(CheckLimits.TIMEOUT, Duration.ofDays(1));

    private LocalCheck() {}

    public static Puzzle<?, ?> puzzle(String name) {
        return Catalog.load().puzzles().stream()
                .filter(each -> each.id().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Takes the puzzle itself as the question, or its LeetCode problem. */
    public static <B extends Board, A> CheckReport<B> run(
            Puzzle<B, ?> puzzle, CheckPlan<B> plan, Question<B, A> question, Supplier<Solver<B, A>> solver) {
        AnswerForm form = question instanceof Puzzle ? AnswerForm.WHOLE : AnswerForm.LEETCODE;
        Traits traits = new Traits(puzzle.id().name(), "local", true, 0, form, Toolchain.JAVA, false, null);
        try (Runner<B> runner = new LocalRunner<>("local", question, solver, AnswerFormatter.LINE, Clock::get)) {
            SolverUnderTest<B> subject = new SolverUnderTest<>(withoutSmallerBoards(puzzle), traits, runner, true);
            return Check.run(subject, plan, LIMITS, Clock.get(), status -> {});
        }
    }

    @SuppressWarnings("unchecked") // Every call goes to a puzzle of this type.
    private static <B extends Board> Puzzle<B, ?> withoutSmallerBoards(Puzzle<B, ?> puzzle) {
        return Reflection.newProxy(Puzzle.class, (proxy, method, arguments) -> {
            try {
                return method.getName().equals("smaller") ? Stream.empty() : method.invoke(puzzle, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }
}
