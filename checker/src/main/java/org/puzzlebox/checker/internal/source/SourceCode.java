package org.puzzlebox.checker.internal.source;

import java.nio.file.Path;
import java.util.List;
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
        Path file, String name, String text, List<LeetCodeProblem<?, ?>> problems, List<Path> classpath, Path scratch) {
    /** Returns a regular expression for a method's name and its numbered variants. */
    static String variants(String methodName) {
        return methodName.replace("$", "\\$") + "(?:_?[vV]?\\d+)?";
    }

    /** Returns whether the text has the name of any method that is looked for. */
    public boolean mentionsAMethod() {
        return problems.stream().anyMatch(problem -> text.contains(problem.methodName()));
    }

    SourceCode withText(String other) {
        return new SourceCode(file, name, other, problems, classpath, scratch);
    }
}
