package org.puzzlebox.checker.internal.source;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlebox.LeetCodeProblem;

/**
 * Code that may hold solvers.
 *
 * @param name what its solutions are called
 * @param text with every line in its place in the file
 * @param problems whose methods are looked for
 * @param classpath the jars and class folders that it may use
 * @param scratch a folder that lasts for this run
 */
public record SourceCode(
        Path file,
        String name,
        String text,
        List<LeetCodeProblem<?, ?>> problems,
        List<Path> classpath,
        BuildMode mode,
        Path scratch) {
    /** Returns a regular expression for a method's name and its numbered variants. */
    static String variants(String methodName) {
        return methodName.replace("$", "\\$") + "(?:_?[vV]?\\d+)?";
    }

    /** Returns a regular expression for the methods of some problems, however they are misspelt in case or underscores. */
    static String spellings(List<LeetCodeProblem<?, ?>> problems) {
        return problems.stream()
                .map(problem -> "|" + variants(problem.methodName().replaceAll("(?=\\p{Lu})", "_?")))
                .collect(joining("", "(?i:(?!)", ")"));
    }

    /** Returns whether a text names the method of one of some problems, in any spelling. */
    public static boolean namesAMethod(String text, List<LeetCodeProblem<?, ?>> problems) {
        return Pattern.compile(spellings(problems)).matcher(text).find();
    }

    /** Returns the language in which the text seems to define a solver, without asking any compiler. */
    public Optional<Language> languageOfDefinition() {
        // In notes, another spelling is that of a language which we don't have, such as C#.
        String methods = Languages.of(file).isPresent()
                ? spellings(problems)
                : problems.stream()
                        .map(problem -> "|" + variants(problem.methodName()))
                        .collect(joining("", "(?:(?!)", ")"));
        return Languages.ALL.stream()
                .filter(language -> Pattern.compile(language.definition(methods))
                        .matcher(text)
                        .find())
                .findFirst();
    }

    SourceCode withText(String other) {
        return new SourceCode(file, name, other, problems, classpath, mode, scratch);
    }
}
