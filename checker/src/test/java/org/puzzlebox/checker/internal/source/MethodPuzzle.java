package org.puzzlebox.checker.internal.source;

import com.google.auto.service.AutoService;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Judge;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.checker.Doubling;

/** A puzzle that LeetCode poses as some method. Its answer is what the method gave, as text. */
@SuppressWarnings("rawtypes")
public class MethodPuzzle extends Doubling {
    private final String name;
    private final String method;
    private final MethodType type;
    private final IntFunction<Object[]> arguments;

    /** Board {@code n} is a row of so many balls, and a hand of one. */
    @AutoService(Puzzle.class)
    public static final class Steps extends MethodPuzzle {
        public Steps() {
            super("steps", "findMinStep", MethodType.methodType(int.class, String.class, String.class), n ->
                    new Object[] {"R".repeat(n), "R"});
        }
    }

    /** Its answer is left in the argument. */
    @AutoService(Puzzle.class)
    public static final class Fill extends MethodPuzzle {
        public Fill() {
            super("fill", "fillGrid", MethodType.methodType(void.class, char[][].class), n ->
                    new Object[] {new char[][] {{'.', '1'}, {'2', '.'}}});
        }
    }

    MethodPuzzle(String name, String method, MethodType type, IntFunction<Object[]> arguments) {
        this.name = name;
        this.method = method;
        this.type = type;
        this.arguments = arguments;
    }

    @Override
    public PuzzleId<Count, Integer> id() {
        return new PuzzleId<>(name, Count.class, Integer.class);
    }

    @Override
    public Optional<LeetCodeProblem<Count, ?>> leetCode() {
        return Optional.of(new Problem());
    }

    private final class Problem implements LeetCodeProblem<Count, String> {
        @Override
        public PuzzleId<Count, String> id() {
            return new PuzzleId<>(name, Count.class, String.class);
        }

        @Override
        public String methodName() {
            return method;
        }

        @Override
        public MethodType methodType() {
            return type;
        }

        @Override
        public Object[] arguments(Count board) {
            return arguments.apply(board.value());
        }

        @Override
        public String answer(Object[] left, @Nullable Object returned) {
            Object answer = type.returnType() == void.class ? left[0] : returned;
            return answer instanceof Object[] rows ? Arrays.deepToString(rows) : String.valueOf(answer);
        }

        @Override
        public boolean withinLimits(Count board) {
            return true;
        }

        @Override
        public String line(String answer) {
            return answer;
        }

        @Override
        public Map<String, @Nullable Object> json(Count board, String answer) {
            return new HashMap<>();
        }

        @Override
        public Judge<Count, String> judge(Solver<Count, String> solver) {
            return (board, answer) -> new Verdict.Unchecked();
        }
    }
}
