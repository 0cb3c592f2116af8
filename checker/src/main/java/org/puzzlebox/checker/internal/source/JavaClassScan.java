package org.puzzlebox.checker.internal.source;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;

/** Finds the solvers, puzzles and LeetCode solutions among a source file's classes. None of their code runs. */
final class JavaClassScan {
    private JavaClassScan() {}

    /** Returns what some top-level classes and those nested in them hold, unless that is nothing. */
    static Optional<Build> of(SourceCode code, List<String> topLevel, Path classes) throws IOException {
        Map<Class<?>, List<String>> providers = new HashMap<>();
        List<Solution> solutions = new ArrayList<>();
        List<URL> roots = new ArrayList<>();
        for (Path root : Iterables.concat(List.of(classes), code.classpath())) {
            roots.add(root.toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(roots.toArray(URL[]::new), Solver.class.getClassLoader())) {
            for (Class<?> type : load(topLevel, loader)) {
                Optional<Class<?>> service = Stream.<Class<?>>of(Solver.class, Puzzle.class)
                        .filter(each -> each.isAssignableFrom(type))
                        .findFirst();
                if (service.isPresent()) {
                    providers
                            .computeIfAbsent(service.get(), none -> new ArrayList<>())
                            .add(type.getName());
                    continue;
                }
                for (LeetCodeProblem<?, ?> problem : code.problems()) {
                    methods(type, problem)
                            .forEach(method -> solutions.add(new JavaMethodSolver.Recipe(
                                    problem.id().name(), code.name(), type.getName(), method.getName())));
                }
            }
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new BuildException("its classes can't be loaded: " + e);
        }
        return providers.isEmpty() && solutions.isEmpty()
                ? Optional.empty()
                : Optional.of(new Build(List.of(classes), providers, solutions));
    }

    /** Returns those that are not abstract. */
    private static List<Class<?>> load(List<String> names, ClassLoader loader) throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : names) {
            Class<?> type = Class.forName(name, false, loader);
            if (!Modifier.isAbstract(type.getModifiers())) {
                types.add(type);
            }
            types.addAll(load(
                    Arrays.stream(type.getDeclaredClasses())
                            .map(Class::getName)
                            .sorted()
                            .toList(),
                    loader));
        }
        return types;
    }

    /** Returns the problem's method, and its numbered variants. A private variant is only a helper. */
    private static Stream<Method> methods(Class<?> type, LeetCodeProblem<?, ?> problem) {
        MethodType wanted = problem.methodType();
        Pattern variant = Pattern.compile(SourceCode.variants(problem.methodName()));
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(problem.methodName())
                        || (variant.matcher(method.getName()).matches() && !Modifier.isPrivate(method.getModifiers())))
                .filter(method -> List.of(method.getParameterTypes()).equals(wanted.parameterList()))
                .filter(method -> wanted.returnType() == void.class
                        || MethodType.methodType(method.getReturnType())
                                        .unwrap()
                                        .returnType()
                                == wanted.returnType())
                .filter(method -> Modifier.isStatic(method.getModifiers()) || canBeMade(type))
                .sorted(Comparator.comparing(Method::getName));
    }

    private static boolean canBeMade(Class<?> type) {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        return Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(constructor -> constructor.getParameterCount() == (outer == null ? 0 : 1))
                && (outer == null || canBeMade(outer));
    }
}
