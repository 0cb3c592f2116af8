package org.puzzlebox.checker.internal.load;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;

/**
 * A LeetCode solution seen as a solver. The command line generates a subclass for each solution that it compiles.
 *
 * <p>Solutions expect a new instance and their own copy of the board for each call, and get both.
 */
public abstract class LeetCodeSolver<B extends Board, A> implements Solution<B, A> {
    private final LeetCodeProblem<B, A> problem;
    private final String name;
    private final String className;
    private final String methodName;
    private @Nullable MethodHandle call;

    /** Takes the solution's class by its binary name. None of its code runs before the first board. */
    @SuppressWarnings("unchecked") // The generated subclass knows neither type; problem.id() vouches for both.
    protected LeetCodeSolver(Puzzle<?, ?> puzzle, String name, String className, String methodName) {
        this.problem = (LeetCodeProblem<B, A>) puzzle.leetCode().orElseThrow();
        this.name = name;
        this.className = className;
        this.methodName = methodName;
    }

    @Override
    public final PuzzleId<B, A> puzzle() {
        return problem.id();
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final A solve(B board) {
        return solve(problem.arguments(board));
    }

    @Override
    public final Supplier<List<A>> prepare(List<B> boards, int repeats) {
        List<Object[]> calls = Collections.nCopies(repeats, boards).stream()
                .flatMap(List::stream)
                .map(problem::arguments)
                .toList();
        return () -> {
            List<A> answers = new ArrayList<>(calls.size());
            for (Object[] arguments : calls) {
                answers.add(solve(arguments));
            }
            return answers;
        };
    }

    private A solve(Object[] arguments) {
        try {
            if (call == null) {
                call = link();
            }
            return problem.answer(arguments, (Object) call.invokeExact(arguments));
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private MethodHandle link() throws ReflectiveOperationException {
        Class<?> type = Class.forName(className, true, getClass().getClassLoader());
        Method method = type.getDeclaredMethod(methodName, problem.methodType().parameterArray());
        method.setAccessible(true);
        MethodHandle handle = MethodHandles.lookup().unreflect(method);
        if (!Modifier.isStatic(method.getModifiers())) {
            handle = MethodHandles.foldArguments(handle, factory(type));
        }
        return handle.asSpreader(Object[].class, method.getParameterCount())
                .asType(MethodType.methodType(Object.class, Object[].class));
    }

    /** An inner class, as IDE plug-ins for LeetCode write it, needs an instance of its outer class first. */
    private static MethodHandle factory(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        MethodHandle handle = MethodHandles.lookup().unreflectConstructor(constructor);
        return outer == null ? handle : MethodHandles.foldArguments(handle, factory(outer));
    }
}
