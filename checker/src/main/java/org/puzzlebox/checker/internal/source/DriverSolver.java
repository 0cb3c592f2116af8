package org.puzzlebox.checker.internal.source;

import com.google.common.base.Splitter;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.process.Program;
import org.puzzlebox.checker.internal.run.Adapter;
import org.puzzlebox.checker.internal.run.Oracle;
import org.puzzlebox.checker.internal.run.Toolchain;

/** A LeetCode solution in another language, seen as a solver. Its driver ends with this JVM. */
final class DriverSolver<B extends Board, A> extends LeetCodeSolver<B, A> {
    private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

    private static final int MOST_PASSES = 1024;

    private final Driver driver;
    private List<B> held = List.of();

    /**
     * How to start the driver.
     *
     * @param file what its stack traces call the user's source
     */
    record Recipe(String puzzle, String name, Toolchain toolchain, Program program, String file) implements Solution {
        @Override
        public <B extends Board, A> Adapter<B, ?> load(Puzzle<B, A> of, ClassLoader classes, Oracle<B, A> oracle) {
            return new DriverSolver<>(of.leetCode().orElseThrow(), this);
        }
    }

    private DriverSolver(LeetCodeProblem<B, A> problem, Recipe recipe) {
        super(problem, recipe);
        this.driver = new Driver(recipe.program, recipe.file);
    }

    @Override
    public OptionalLong process() {
        return OptionalLong.of(driver.pid());
    }

    @Override
    public A solve(B board) {
        Object[] arguments = problem.arguments(board);
        Iterator<String> reply = WORDS.split(driver.ask(Driver.Request.CALL, append(new StringBuilder(), arguments)))
                .iterator();
        Object returned = reply.next().equals("1")
                ? DriverValues.read(reply, problem.methodType().returnType())
                : null;
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = reply.next().equals("1")
                    ? DriverValues.read(reply, problem.methodType().parameterType(i))
                    : arguments[i];
        }
        return problem.answer(arguments, returned);
    }

    private static StringBuilder append(StringBuilder values, Object[] arguments) {
        for (Object argument : arguments) {
            DriverValues.write(values, argument);
        }
        return values;
    }

    /** The driver keeps the boards and the answers, so that the calls take one short exchange in all. */
    @Override
    public Supplier<String> prepare(List<B> boards, int repeats) {
        if (!boards.equals(held)) {
            StringBuilder values = new StringBuilder(" ").append(boards.size());
            boards.forEach(board -> append(values, problem.arguments(board)));
            var unused = driver.ask(Driver.Request.HOLD, values);
            held = boards;
        }
        var unused = driver.ask(Driver.Request.COPY, " " + repeats);
        return () -> driver.ask(Driver.Request.RUN, "");
    }

    @Override
    public long time(List<B> boards) {
        // A short call may fall between two ticks of the driver's clock.
        for (int passes = 1; ; passes *= 4) {
            long nanos = Long.parseLong(
                    WORDS.split(prepare(boards, passes).get()).iterator().next());
            if (nanos > 0 || passes >= MOST_PASSES) {
                return nanos / passes;
            }
        }
    }
}
