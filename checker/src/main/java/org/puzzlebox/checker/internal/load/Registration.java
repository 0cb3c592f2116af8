package org.puzzlebox.checker.internal.load;

import static com.google.common.base.Preconditions.checkState;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.foreign.Source;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Puzzles;

/** Finds the solvers, puzzles and LeetCode solutions among a source file's classes, and writes their service files. */
final class Registration {
    private final Path file;
    private final String name;
    private final List<Path> classpath;
    private final Map<Puzzle<?, ?>, LeetCodeProblem<?, ?>> problems = new LinkedHashMap<>();

    Registration(Path file, String name, Puzzles puzzles, List<Path> classpath) {
        this.file = file;
        this.name = name;
        this.classpath = classpath;
        puzzles.all().forEach(puzzle -> puzzle.leetCode().ifPresent(problem -> problems.put(puzzle, problem)));
    }

    boolean isMentionedIn(String code) {
        return code.contains("Solver")
                || problems.values().stream().anyMatch(problem -> code.contains(problem.methodName()));
    }

    String whatIsLookedFor() {
        return "found no class that implements " + Solver.class.getName()
                + ", and none that can be made without arguments and has one of these methods:"
                + problems.values().stream()
                        .map(problem -> "\n  " + signature(problem))
                        .collect(joining());
    }

    private static String signature(LeetCodeProblem<?, ?> problem) {
        return problem.methodType().returnType().getSimpleName() + " " + problem.methodName()
                + problem.methodType().parameterList().stream()
                        .map(Class::getSimpleName)
                        .collect(joining(", ", "(", ")"));
    }

    /** Returns whether the classes have any provider. */
    boolean register(List<String> topLevel, Path classes) throws IOException {
        List<String> solvers = new ArrayList<>();
        List<String> puzzles = new ArrayList<>();
        List<Javac.Text> adapters = new ArrayList<>();
        List<String> roots = Stream.concat(Stream.of(classes), classpath.stream())
                .map(Path::toString)
                .toList();
        try (URLClassLoader loader = new PluginLoader(roots, getClass().getClassLoader())) {
            for (Class<?> type : load(topLevel, loader)) {
                if (Modifier.isAbstract(type.getModifiers())) {
                    continue;
                } else if (Solver.class.isAssignableFrom(type) || Puzzle.class.isAssignableFrom(type)) {
                    (Solver.class.isAssignableFrom(type) ? solvers : puzzles).add(type.getName());
                    continue;
                }
                problems.forEach((puzzle, problem) -> solutions(type, problem).forEach(method -> {
                    String className = "PuzzleboxAdapter" + adapters.size();
                    solvers.add(className);
                    adapters.add(adapter(className, puzzle, method));
                }));
            }
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new ChoiceException(file + ": its classes can't be loaded: " + e);
        }
        if (!adapters.isEmpty()) {
            var errors = Javac.compile(adapters, classpath, List.of(), classes);
            checkState(errors.isEmpty(), "the adapter for %s does not compile: %s", file, errors);
        }
        ServiceFiles.write(classes, Solver.class.getName(), solvers);
        ServiceFiles.write(classes, Puzzle.class.getName(), puzzles);
        return !solvers.isEmpty() || !puzzles.isEmpty();
    }

    /** Loads classes and those nested in them, without running any of their code. */
    private static List<Class<?>> load(List<String> names, ClassLoader loader) throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : names) {
            Class<?> type = Class.forName(name, false, loader);
            types.add(type);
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
    private static Stream<Method> solutions(Class<?> type, LeetCodeProblem<?, ?> problem) {
        MethodType wanted = problem.methodType();
        Pattern variant = Pattern.compile(Source.variants(problem.methodName()));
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

    private Javac.Text adapter(String className, Puzzle<?, ?> puzzle, Method solution) {

        String arguments = Stream.of(name, solution.getDeclaringClass().getName(), solution.getName())
                .map(Registration::literal)
                .collect(joining(", "));
        return new Javac.Text(
                className + ".java",
                "public final class " + className + " extends " + LeetCodeSolver.class.getName() + " { public "
                        + className + "() { super(new " + puzzle.getClass().getCanonicalName() + "(), " + arguments
                        + "); } }");
    }

    /** Spells out every character, so that no file name can become code. */
    private static String literal(String text) {
        return text.chars().mapToObj(c -> "(char) " + c).collect(joining(", ", "new String(new char[] {", "})"));
    }
}
