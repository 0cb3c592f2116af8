package org.puzzlebox.checker.internal.load;

import com.google.common.base.Splitter;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.checker.internal.foreign.Driver;
import org.puzzlebox.checker.internal.foreign.Program;
import org.puzzlebox.checker.internal.foreign.Wire;

/** A LeetCode solution in another language, seen as a solver. Its driver ends with this JVM. */
final class ProgramSolver<B extends Board, A> implements Solution<B, A> {
    private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

    private final LeetCodeProblem<B, A> problem;
    private final String name;
    private final String language;
    private final Driver driver;
    private List<B> held = List.of();

    ProgramSolver(LeetCodeProblem<B, A> problem, String name, Program program) {
        this.problem = problem;
        this.name = name;
        this.language = program.language();
        this.driver = new Driver(program);
    }

    @Override
    public PuzzleId<B, A> puzzle() {
        return problem.id();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String language() {
        return language;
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
        Object returned =
                reply.next().equals("1") ? Wire.read(reply, problem.methodType().returnType()) : null;
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = reply.next().equals("1")
                    ? Wire.read(reply, problem.methodType().parameterType(i))
                    : arguments[i];
        }
        return problem.answer(arguments, returned);
    }

    private static StringBuilder append(StringBuilder values, Object[] arguments) {
        for (Object argument : arguments) {
            Wire.write(values, argument);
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
    public long time(B board) {
        return Long.parseLong(
                WORDS.split(prepare(List.of(board), 1).get()).iterator().next());
    }
}
