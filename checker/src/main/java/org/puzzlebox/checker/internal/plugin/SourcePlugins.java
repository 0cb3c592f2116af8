package org.puzzlebox.checker.internal.plugin;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.checker.internal.source.Build;
import org.puzzlebox.checker.internal.source.BuildException;
import org.puzzlebox.checker.internal.source.BuildMode;
import org.puzzlebox.checker.internal.source.Language;
import org.puzzlebox.checker.internal.source.Languages;
import org.puzzlebox.checker.internal.source.SourceBuilder;
import org.puzzlebox.checker.internal.source.SourceCode;
import org.puzzlebox.checker.internal.source.SourceReader;

/** Makes plug-ins of source files and notes. One that is of no use spoils no other. */
final class SourcePlugins {
    private final List<Plugin> binaries;
    private final List<LeetCodeProblem<?, ?>> known;
    private final List<LeetCodeProblem<?, ?>> wanted;
    private final BuildMode mode;
    private final Path scratch;

    /** What came of one file: plug-ins, a failure, or nothing for one in a folder that is no solution of ours. */
    record Result(List<Plugin> plugins, Optional<LoadFailure> failure) {
        static final Result SKIPPED = new Result(List.of(), Optional.empty());

        /** Returns whether the file is neither used nor an error. */
        boolean isSkipped() {
            return plugins.isEmpty() && failure.filter(LoadFailure::askedFor).isEmpty();
        }
    }

    /** Takes the jars and class folders that the files may use, all puzzles, and those that the command is about. */
    SourcePlugins(
            List<Plugin> binaries, List<Puzzle<?, ?>> known, List<Puzzle<?, ?>> wanted, BuildMode mode, Path scratch) {
        this.binaries = binaries;
        this.known = problemsOf(known);
        this.wanted = problemsOf(wanted);
        this.mode = mode;
        this.scratch = scratch;
    }

    static List<LeetCodeProblem<?, ?>> problemsOf(List<Puzzle<?, ?>> puzzles) {
        return puzzles.stream()
                .<LeetCodeProblem<?, ?>>flatMap(puzzle -> puzzle.leetCode().stream())
                .toList();
    }

    /** Builds a file, whose solutions get a name. Any thread may call this. */
    Result build(PluginFiles.Found file, String name) {
        boolean notes = SourceBuilder.isNotes(file.path());
        try {
            SourceCode code = code(file, name, SourceReader.read(file.path()));
            if (!file.isInFolder()) {
                return build(file, code);
            } else if (!SourceCode.namesAMethod(code.text(), wanted)
                    && !code.text().contains("org.puzzlebox")) {
                return Result.SKIPPED;
            } else if (!notes && Languages.of(file.path()).isEmpty()) {
                String message = file.path() + " is left out: in its language, a solver needs --exec.";
                return new Result(
                        List.of(), Optional.of(new LoadFailure(file.path().toString(), Plugin.Role.AMBIENT, message)));
            }
            Result result = build(file, code);
            return result.plugins.isEmpty() && !isMeantAsASolution(code) ? Result.SKIPPED : result;
        } catch (IOException e) {
            // A large or binary file among the solutions is data.
            return file.isInFolder() && notes ? Result.SKIPPED : failed(file, name, FileErrors.cause(e));
        }
    }

    private Result build(PluginFiles.Found file, SourceCode code) throws IOException {
        try {
            List<Plugin> plugins = new ArrayList<>();
            for (Build build : SourceBuilder.build(code)) {
                plugins.add(plugin(file, code.name(), build));
            }
            return plugins.isEmpty()
                    ? failed(file, code.name(), whatIsLookedFor())
                    : new Result(plugins, Optional.empty());
        } catch (BuildException e) {
            return failed(file, code.name(), e.getMessage());
        }
    }

    /** A test only calls the method, and the solution of another problem may have a helper of its name. */
    private boolean isMeantAsASolution(SourceCode code) {
        List<LeetCodeProblem<?, ?>> others = known.stream()
                .filter(problem -> wanted.stream().noneMatch(each -> each.id().equals(problem.id())))
                .toList();
        return code.languageOfDefinition().isPresent() && !SourceCode.namesAMethod(code.text(), others);
    }

    private SourceCode code(PluginFiles.Found file, String name, String text) {
        List<Plugin> all = new ArrayList<>(binaries);
        all.add(new Plugin(file.path().toString(), name, List.of(), true, file.role(), List.of()));
        List<Path> classpath = new PluginLoaders(all, binaries.size())
                .classpath().stream().map(Path::of).toList();
        return new SourceCode(file.path(), name, text, file.isInFolder() ? wanted : known, classpath, mode, scratch);
    }

    /** With service files, discovery treats the classes like those of any jar. */
    private static Plugin plugin(PluginFiles.Found file, String name, Build build) throws IOException {
        for (Map.Entry<Class<?>, List<String>> service : build.providers().entrySet()) {
            ServiceFiles.write(build.classes().get(0), service.getKey().getName(), service.getValue());
        }
        List<String> roots = build.classes().stream().map(Path::toString).toList();
        return new Plugin(file.path().toString(), name, roots, true, file.role(), build.solutions());
    }

    private static Result failed(PluginFiles.Found file, String name, String cause) {
        String place = file.path().toString();
        String fileName = file.path().getFileName() + ":";
        String message = cause.startsWith(place)
                ? cause
                : cause.startsWith(fileName) ? cause.replace(fileName, place + ":") : place + ": " + cause;
        String language = Languages.of(file.path()).map(Language::name).orElse("");
        return new Result(List.of(), Optional.of(new LoadFailure(place, name, language, file.role(), message)));
    }

    private String whatIsLookedFor() {
        return "found no solution. That is a class that implements " + Solver.class.getName()
                + ", or a function or method like one of these. Its class must need no arguments:"
                + known.stream().map(problem -> "\n  " + signature(problem)).collect(joining());
    }

    private static String signature(LeetCodeProblem<?, ?> problem) {
        return problem.methodType().returnType().getSimpleName() + " " + problem.methodName()
                + problem.methodType().parameterList().stream()
                        .map(Class::getSimpleName)
                        .collect(joining(", ", "(", ")"));
    }
}
