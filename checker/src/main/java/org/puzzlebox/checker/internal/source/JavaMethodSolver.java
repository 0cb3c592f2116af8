package org.puzzlebox.checker.internal.source;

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
import org.puzzlebox.checker.internal.run.Adapter;
import org.puzzlebox.checker.internal.run.Oracle;
import org.puzzlebox.checker.internal.run.Toolchain;

/** A LeetCode solution in Java, seen as a solver. Each call gets a new instance of its class. */
final class JavaMethodSolver<B extends Board, A> extends LeetCodeSolver<B, A> {
    private final Recipe recipe;
    private final ClassLoader classes;
    private @Nullable MethodHandle call;

    /** Names the method, and its class by the binary name. None of its code runs before the first board. */
    record Recipe(String puzzle, String name, String className, String methodName) implements Solution {
        @Override
        public Toolchain toolchain() {
            return new Toolchain("Java", "Java " + System.getProperty("java.version"), "", true);
        }

        @Override
        public <B extends Board, A> Adapter<B, ?> load(Puzzle<B, A> of, ClassLoader classes, Oracle<B, A> oracle) {
            return new JavaMethodSolver<>(of.leetCode().orElseThrow(), this, classes);
        }
    }

    private JavaMethodSolver(LeetCodeProblem<B, A> problem, Recipe recipe, ClassLoader classes) {
        super(problem, recipe);
        this.recipe = recipe;
        this.classes = classes;
    }

    @Override
    public A solve(B board) {
        return solve(problem.arguments(board));
    }

    @Override
    public Supplier<List<A>> prepare(List<B> boards, int repeats) {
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
        Class<?> type = Class.forName(recipe.className, true, classes);
        Method method =
                type.getDeclaredMethod(recipe.methodName, problem.methodType().parameterArray());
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
