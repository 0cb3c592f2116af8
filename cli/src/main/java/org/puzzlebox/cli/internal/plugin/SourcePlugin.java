package org.puzzlebox.cli.internal.plugin;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.LeetCodeSolver;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Words;

/** Compiles a source file into folders of classes with service files, which discovery then treats like any jar. */
final class SourcePlugin {
    private static final int MAX_CHARS = 1 << 21;
    private static final int MAX_ERRORS_SHOWN = 10;
    private static final int MAX_ATTEMPTS = 4;

    /** What plug-ins are compiled against, and where their classes go. */
    record Surroundings(List<Path> classpath, List<Puzzle<?, ?>> puzzles, Path scratch) {}

    private final Path file;
    private final Surroundings surroundings;
    private final Map<Puzzle<?, ?>, LeetCodeProblem<?, ?>> problems = new LinkedHashMap<>();

    SourcePlugin(Path file, Surroundings surroundings) {
        this.file = file;
        this.surroundings = surroundings;
        surroundings.puzzles().forEach(puzzle -> puzzle.leetCode().ifPresent(problem -> problems.put(puzzle, problem)));
    }

    /** Returns a folder for each solution in the file, or throws {@link ChoiceException}. */
    List<PluginPath.Source> compile() throws IOException {
        String text = read();
        Predicate<String> mentionsSolution = code -> code.contains("Solver")
                || problems.values().stream().anyMatch(problem -> code.contains(problem.methodName()));
        List<PluginPath.Source> sources = new ArrayList<>();
        for (String unit : Snippet.units(text, mentionsSolution)) {
            Path classes = Files.createTempDirectory(surroundings.scratch(), "classes");
            if (register(compile(unit, text, classes), classes)) {
                sources.add(new PluginPath.Source(file.toString(), classes));
            }
        }
        if (sources.isEmpty()) {
            throw new ChoiceException(file + ": found no class that implements " + Solver.class.getName()
                    + ", and none that can be made without arguments and has one of these methods:"
                    + problems.values().stream()
                            .map(problem -> "\n  " + signature(problem))
                            .collect(joining()));
        }
        return sources;
    }

    private static String signature(LeetCodeProblem<?, ?> problem) {
        return problem.methodType().returnType().getSimpleName() + " " + problem.methodName()
                + problem.methodType().parameterList().stream()
                        .map(Class::getSimpleName)
                        .collect(joining(", ", "(", ")"));
    }

    private String read() {
        try (InputStream in = Files.newInputStream(file)) {
            TextInput input = TextInput.of(in);
            StringBuilder text = new StringBuilder();
            for (int c = input.read(); c >= 0; c = input.read()) {
                // Web pages leave no-break and zero-width spaces in copied code.
                text.append(c == '\u00A0' || c == '\u200B' || c == '\u3000' ? ' ' : (char) c);
                if (text.length() > MAX_CHARS) {
                    throw new IOException("a source file has at most " + Words.count(MAX_CHARS, "character"));
                }
            }
            return text.toString();
        } catch (IOException e) {
            throw new ChoiceException(file + ": " + Words.cause(e));
        }
    }

    /** Returns the names of the unit's top-level classes. */
    private List<String> compile(String unit, String original, Path classes) throws IOException {
        Javac.Parsed parsed = Javac.parse(unit);
        Javac.Text pair = new Javac.Text(
                "Pair.java", Resources.toString(Resources.getResource(SourcePlugin.class, "Pair.java.txt"), UTF_8));
        String source = unit;
        for (int attempt = 1; ; attempt++) {
            Javac.Text text = new Javac.Text(file.toString(), source);
            var errors = Javac.compile(List.of(text, pair), surroundings.classpath(), sourceRoot(parsed), classes);
            if (errors.isEmpty()) {
                return Snippet.classNames(parsed);
            }
            String trimmed = Snippet.withoutScaffolding(
                    source,
                    errors.stream()
                            .filter(error -> text.equals(error.getSource()))
                            .map(Diagnostic::getPosition)
                            .toList());
            if (trimmed.equals(source) || attempt == MAX_ATTEMPTS) {
                throw new ChoiceException(errors.stream()
                        .limit(MAX_ERRORS_SHOWN)
                        .map(error -> describe(error, text, original))
                        .collect(joining("\n")));
            }
            source = trimmed;
        }
    }

    /** A file that lies in its package's folder may use the author's other classes. */
    private List<Path> sourceRoot(Javac.Parsed parsed) {
        String folders = Objects.toString(parsed.unit().getPackageName(), "").replace('.', '/');
        Path folder = file.toAbsolutePath().normalize().getParent();
        if (folder == null || folders.isEmpty() || !folder.endsWith(folders)) {
            return List.of();
        }
        return List.of(
                folder.resolve("../".repeat(Path.of(folders).getNameCount())).normalize());
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error, Javac.Text own, String original) {
        String name =
                error.getSource() == null ? own.getName() : error.getSource().getName();
        Stream<String> code = own.equals(error.getSource())
                ? original.lines().skip(Math.max(0, error.getLineNumber() - 1)).limit(1)
                : Stream.empty();
        return name + ":" + error.getLineNumber() + ": error: " + error.getMessage(Locale.ROOT)
                + code.map(line -> "\n    "
                                + Words.printable(Ascii.truncate(line.strip().replace('\t', ' '), 160, "...")))
                        .collect(joining());
    }

    /** Writes the service files for the classes of the user's file, and returns whether it has any provider. */
    private boolean register(List<String> topLevel, Path classes) throws IOException {
        List<String> solvers = new ArrayList<>();
        List<String> puzzles = new ArrayList<>();
        List<Javac.Text> adapters = new ArrayList<>();
        List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
        for (Path entry : surroundings.classpath()) {
            urls.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader())) {
            for (Class<?> type : load(topLevel, loader)) {
                boolean concrete = !Modifier.isAbstract(type.getModifiers());
                if (concrete && (Solver.class.isAssignableFrom(type) || Puzzle.class.isAssignableFrom(type))) {
                    (Solver.class.isAssignableFrom(type) ? solvers : puzzles).add(type.getName());
                    continue;
                }
                problems.forEach((puzzle, problem) -> {
                    if (concrete && solves(type, problem)) {
                        String className = "PuzzleboxAdapter" + adapters.size();
                        solvers.add(className);
                        adapters.add(adapter(className, puzzle, type));
                    }
                });
            }
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            throw new ChoiceException(file + ": its classes can't be loaded: " + e);
        }
        if (!adapters.isEmpty()) {
            var errors = Javac.compile(adapters, surroundings.classpath(), List.of(), classes);
            checkState(errors.isEmpty(), "the adapter for %s does not compile: %s", file, errors);
        }
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.write(services.resolve(Solver.class.getName()), solvers);
        Files.write(services.resolve(Puzzle.class.getName()), puzzles);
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

    private static boolean solves(Class<?> type, LeetCodeProblem<?, ?> problem) {
        MethodType wanted = problem.methodType();
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(problem.methodName())
                        && List.of(method.getParameterTypes()).equals(wanted.parameterList()))
                .filter(method -> wanted.returnType() == void.class
                        || MethodType.methodType(method.getReturnType())
                                        .unwrap()
                                        .returnType()
                                == wanted.returnType())
                .anyMatch(method -> Modifier.isStatic(method.getModifiers()) || canBeMade(type));
    }

    private static boolean canBeMade(Class<?> type) {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        return Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(constructor -> constructor.getParameterCount() == (outer == null ? 0 : 1))
                && (outer == null || canBeMade(outer));
    }

    private Javac.Text adapter(String className, Puzzle<?, ?> puzzle, Class<?> solution) {
        // A comma would split the name in --solver A,B.
        String name = MoreFiles.getNameWithoutExtension(file).replace(',', '_');
        return new Javac.Text(
                className + ".java",
                "public final class " + className + " extends " + LeetCodeSolver.class.getName() + " { public "
                        + className + "() { super(new " + puzzle.getClass().getCanonicalName() + "(), " + literal(name)
                        + ", " + literal(solution.getName()) + "); } }");
    }

    /** Spells out every character, so that no file name can become code. */
    private static String literal(String text) {
        return text.chars().mapToObj(c -> "(char) " + c).collect(joining(", ", "new String(new char[] {", "})"));
    }
}
