package org.puzzlebox.checker.internal.load;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.FileFault;
import org.puzzlebox.checker.internal.foreign.Language;
import org.puzzlebox.checker.internal.foreign.Notes;
import org.puzzlebox.checker.internal.foreign.Program;
import org.puzzlebox.checker.internal.foreign.Source;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Puzzles;

/** Builds source files and notes, in whatever language, on all cores. One that is of no use spoils no other. */
final class SourceFiles {
    private static final ImmutableList<String> NOTES = ImmutableList.of(".md", ".markdown", ".txt");
    private static final String JAVA = ".java";

    private final List<Plugin> binaries;
    private final Path scratch;
    private final Map<Puzzle<?, ?>, LeetCodeProblem<?, ?>> problems = new LinkedHashMap<>();
    private final List<Puzzle<?, ?>> wanted;

    /** What came of one file: plug-ins, a fault, or nothing for one in a folder that is no solution of ours. */
    record Result(List<Plugin> plugins, Optional<LoadFault> fault) {}

    /** Takes the jars and class folders that the files may use, and the puzzles that the command is about. */
    SourceFiles(List<Plugin> binaries, Puzzles known, List<Puzzle<?, ?>> wanted, Path scratch) {
        this.binaries = binaries;
        this.scratch = scratch;
        this.wanted = wanted;
        known.all().forEach(puzzle -> puzzle.leetCode().ifPresent(problem -> problems.put(puzzle, problem)));
    }

    /** Returns whether a file's name says that it is code. */
    static boolean isCode(Path file) {
        return PluginFiles.endsIn(file, JAVA) || languageOf(file).isPresent();
    }

    static boolean isNotes(Path file) {
        return PluginFiles.endsIn(file, NOTES.toArray(String[]::new));
    }

    static boolean isJava(Path file) {
        return PluginFiles.endsIn(file, JAVA);
    }

    private static Optional<Language> languageOf(Path file) {
        return Language.ALL.stream()
                .filter(language -> PluginFiles.endsIn(file, language.endings().toArray(String[]::new)))
                .findFirst();
    }

    /** Returns a result for each file, in order. */
    List<Result> build(List<PluginFiles.Found> files) {
        return files.parallelStream().map(file -> build(file, files)).toList();
    }

    private Result build(PluginFiles.Found file, List<PluginFiles.Found> all) {
        String cause;
        try {
            String text = read(file);
            boolean optional = file.role() == Plugin.Role.IN_FOLDER;
            if (optional && !mentionsSolution(text) && (isNotes(file.path()) || isHelper(file, all))) {
                return new Result(List.of(), Optional.empty());
            }
            return new Result(plugins(file, text), Optional.empty());
        } catch (IOException e) {
            if (file.role() == Plugin.Role.IN_FOLDER && isNotes(file.path())) {
                // A large or binary file among the solutions is data.
                return new Result(List.of(), Optional.empty());
            }
            cause = FileFault.cause(e);
        } catch (ChoiceException e) {
            cause = String.valueOf(e.getMessage());
        }
        String place = file.path().toString();
        String message = cause.startsWith(place)
                ? cause
                : cause.startsWith(file.path().getFileName() + ":")
                        ? cause.replace(file.path().getFileName() + ":", place + ":")
                        : place + ": " + cause;
        String language = languageOf(file.path()).map(Language::name).orElse(isJava(file.path()) ? "Java" : "");
        return new Result(List.of(), Optional.of(new LoadFault(place, file.name(), language, file.role(), message)));
    }

    private static String read(PluginFiles.Found file) throws IOException {
        try (InputStream in = Files.newInputStream(file.path())) {
            return SourceText.read(in);
        }
    }

    private boolean mentionsSolution(String text) {
        return text.matches("(?s).*\\bimplements\\s+(Solver|Puzzle)\\b.*")
                || problems.values().stream().anyMatch(problem -> text.contains(problem.methodName()));
    }

    /** Returns whether a solution with another name in the same folder, or above it, speaks of this file. */
    private boolean isHelper(PluginFiles.Found file, List<PluginFiles.Found> all) throws IOException {
        String name = MoreFiles.getNameWithoutExtension(file.path());
        for (PluginFiles.Found other : all) {
            if (isCode(other.path())
                    && !MoreFiles.getNameWithoutExtension(other.path()).equals(name)
                    && file.path().startsWith(other.path().resolveSibling(""))
                    && Pattern.compile("(?<!class )\\b" + Pattern.quote(name) + "\\b")
                            .matcher(read(other))
                            .find()) {
                return true;
            }
        }
        return name.matches("__init__|package-info|module-info");
    }

    private List<Plugin> plugins(PluginFiles.Found file, String text) throws IOException {
        if (isNotes(file.path())) {
            List<Plugin> plugins = fromNotes(file, text);
            return plugins.isEmpty() && !isAboutOthers(file, text) ? java(file, text) : plugins;
        }
        try {
            Optional<Language> language = languageOf(file.path());
            List<Plugin> plugins = language.isPresent() ? foreign(file, language.get(), text) : java(file, text);
            if (plugins.isEmpty() && !isAboutOthers(file, text)) {
                throw new ChoiceException("found no solution, which is a function or method named "
                        + problems.values().stream()
                                .map(LeetCodeProblem::methodName)
                                .collect(joining(" or ")));
            }
            return plugins;
        } catch (ChoiceException asCode) {
            return asNotes(file, text).orElseThrow(() -> asCode);
        }
    }

    /** People paste a problem's words around their code, and save that as a source file. */
    private Optional<List<Plugin>> asNotes(PluginFiles.Found file, String text) throws IOException {
        try {
            boolean allCode =
                    Notes.pieces(text).stream().anyMatch(piece -> piece.strip().equals(text.strip()));
            return Optional.of(allCode ? List.<Plugin>of() : fromNotes(file, text))
                    .filter(plugins -> !plugins.isEmpty());
        } catch (ChoiceException e) {
            return Optional.empty();
        }
    }

    /** In a folder, the solutions of other puzzles are not built. */
    private boolean isAboutOthers(PluginFiles.Found file, String text) {
        return file.role() == Plugin.Role.IN_FOLDER
                && mentionsSolution(text)
                && problems.entrySet().stream()
                        .noneMatch(each -> isWanted(file, each.getKey())
                                && text.contains(each.getValue().methodName()));
    }

    private boolean isWanted(PluginFiles.Found file, Puzzle<?, ?> puzzle) {
        return file.role() != Plugin.Role.IN_FOLDER || wanted.contains(puzzle);
    }

    private List<Plugin> fromNotes(PluginFiles.Found file, String text) throws IOException {
        String methods = problems.values().stream()
                .map(problem -> Source.variants(problem.methodName()))
                .collect(joining("|", "(?:", ")"));
        Pattern java = Pattern.compile("\\bimplements\\s+(?:Solver|Puzzle)\\b|[\\w\\]>]\\s+" + methods
                + "\\s*\\(\\s*(?:final\\s+)?(?:String|char|int|long|boolean)(?:\\s*\\[])*\\s+\\w");
        List<Plugin> plugins = new ArrayList<>();
        for (String piece : Notes.pieces(text)) {
            Optional<Language> language = Language.ALL.stream()
                    .filter(each -> Pattern.compile(each.definition(methods))
                            .matcher(piece)
                            .find())
                    .findFirst();
            if (language.isPresent()) {
                plugins.addAll(foreign(file, language.get(), piece));
            } else if (java.matcher(piece).find()) {
                plugins.addAll(java(file, piece));
            }
        }
        return plugins;
    }

    private List<Plugin> java(PluginFiles.Found file, String text) throws IOException {
        return new SourcePlugin(file, binaries, scratch).compile(text);
    }

    private List<Plugin> foreign(PluginFiles.Found file, Language language, String text) throws IOException {
        List<Plugin> plugins = new ArrayList<>();
        for (Map.Entry<Puzzle<?, ?>, LeetCodeProblem<?, ?>> each : problems.entrySet()) {
            LeetCodeProblem<?, ?> problem = each.getValue();
            if (isWanted(file, each.getKey()) && text.contains(problem.methodName())) {
                for (Program program : language.build(
                        new Source(file.path(), text, problem.methodName(), problem.methodType(), scratch))) {
                    Plugin.Outsider solver = new Plugin.Outsider(problem.id().name(), file.name(), program);
                    plugins.add(new Plugin(file.path().toString(), List.of(), true, file.role(), solver));
                }
            }
        }
        return plugins;
    }
}
