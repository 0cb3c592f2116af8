package org.puzzlebox.checker.internal.plugin;

import static java.util.stream.Collectors.joining;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.checker.internal.source.Build;
import org.puzzlebox.checker.internal.source.BuildException;
import org.puzzlebox.checker.internal.source.Language;
import org.puzzlebox.checker.internal.source.Languages;
import org.puzzlebox.checker.internal.source.SourceBuilder;
import org.puzzlebox.checker.internal.source.SourceCode;
import org.puzzlebox.checker.internal.source.SourceText;

/** Makes plug-ins of source files and notes, on all cores. One that is of no use spoils no other. */
final class SourcePlugins {
    private static final Pattern PROVIDER = Pattern.compile("\\bimplements\\s+(Solver|Puzzle)\\b");

    private final List<Plugin> binaries;
    private final List<LeetCodeProblem<?, ?>> known;
    private final List<LeetCodeProblem<?, ?>> wanted;
    private final Path scratch;

    /** What came of one file: plug-ins, a failure, or nothing for one in a folder that is no solution of ours. */
    record Result(List<Plugin> plugins, Optional<LoadFailure> failure) {
        static final Result NOTHING = new Result(List.of(), Optional.empty());
    }

    /** Takes the jars and class folders that the files may use, all puzzles, and those that the command is about. */
    SourcePlugins(List<Plugin> binaries, List<Puzzle<?, ?>> known, List<Puzzle<?, ?>> wanted, Path scratch) {
        this.binaries = binaries;
        this.known = problemsOf(known);
        this.wanted = problemsOf(wanted);
        this.scratch = scratch;
    }

    private static List<LeetCodeProblem<?, ?>> problemsOf(List<Puzzle<?, ?>> puzzles) {
        return puzzles.stream()
                .<LeetCodeProblem<?, ?>>flatMap(puzzle -> puzzle.leetCode().stream())
                .toList();
    }

    /** Returns a result for each file, in order. */
    List<Result> build(List<PluginFiles.Found> files) {
        return files.parallelStream().map(file -> build(file, files)).toList();
    }

    private Result build(PluginFiles.Found file, List<PluginFiles.Found> all) {
        boolean inFolder = file.role() == Plugin.Role.IN_FOLDER;
        boolean notes = SourceBuilder.isNotes(file.path());
        try {
            String text = SourceText.read(file.path());
            SourceCode code = code(file, text, inFolder ? wanted : known);
            if (inFolder && !code.mentionsAMethod() && !PROVIDER.matcher(text).find()) {
                if (notes || code(file, text, known).mentionsAMethod() || isHelper(file, all)) {
                    return Result.NOTHING;
                }
            }
            List<Plugin> plugins = new ArrayList<>();
            for (Build build : SourceBuilder.build(code)) {
                plugins.add(plugin(file, build));
            }
            return plugins.isEmpty() ? failed(file, whatIsLookedFor()) : new Result(plugins, Optional.empty());
        } catch (IOException e) {
            // A large or binary file among the solutions is data.
            return inFolder && notes ? Result.NOTHING : failed(file, FileErrors.cause(e));
        } catch (BuildException e) {
            return failed(file, e.getMessage());
        }
    }

    private SourceCode code(PluginFiles.Found file, String text, List<LeetCodeProblem<?, ?>> problems) {
        List<Plugin> all = new ArrayList<>(binaries);
        all.add(new Plugin(file.path().toString(), List.of(), true, file.role(), List.of()));
        List<Path> classpath = new PluginLoaders(all, binaries.size())
                .classpath().stream().map(Path::of).toList();
        return new SourceCode(file.path(), file.name(), text, problems, classpath, scratch);
    }

    /** With service files, discovery treats the classes like those of any jar. */
    private static Plugin plugin(PluginFiles.Found file, Build build) throws IOException {
        for (Map.Entry<Class<?>, List<String>> service : build.providers().entrySet()) {
            ServiceFiles.write(build.classes().get(0), service.getKey().getName(), service.getValue());
        }
        List<String> roots = build.classes().stream().map(Path::toString).toList();
        return new Plugin(file.path().toString(), roots, true, file.role(), build.solutions());
    }

    private static Result failed(PluginFiles.Found file, String cause) {
        String place = file.path().toString();
        String fileName = file.path().getFileName() + ":";
        String message = cause.startsWith(place)
                ? cause
                : cause.startsWith(fileName) ? cause.replace(fileName, place + ":") : place + ": " + cause;
        String language = Languages.of(file.path()).map(Language::name).orElse("");
        return new Result(List.of(), Optional.of(new LoadFailure(place, file.name(), language, file.role(), message)));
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

    /** Returns whether a solution with another name in the same folder, or above it, speaks of this file. */
    private static boolean isHelper(PluginFiles.Found file, List<PluginFiles.Found> all) throws IOException {
        String name = MoreFiles.getNameWithoutExtension(file.path());
        Pattern use = Pattern.compile("(?<!class )\\b" + Pattern.quote(name) + "\\b");
        for (PluginFiles.Found other : all) {
            if (Languages.of(other.path()).isPresent()
                    && !MoreFiles.getNameWithoutExtension(other.path()).equals(name)
                    && file.path().startsWith(other.path().resolveSibling(""))
                    && use.matcher(SourceText.read(other.path())).find()) {
                return true;
            }
        }
        return name.matches("__init__|package-info|module-info");
    }
}
