package org.puzzlebox.checker.internal.source;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.puzzlebox.LeetCodeProblem;

/**
 * A language that is not on the JVM. Its solutions run in a program of their own, beside a driver from this package's
 * resources that speaks the protocol of {@link Driver}.
 */
abstract class DriverLanguage implements Language {
    /** Returns each solution of one problem, or throws {@link BuildException}. */
    abstract List<Solution> solutions(DriverSource source) throws IOException;

    @Override
    public final List<Build> build(SourceCode code) throws IOException {
        List<Solution> solutions = new ArrayList<>();
        for (LeetCodeProblem<?, ?> problem : code.problems()) {
            if (code.text().contains(problem.methodName())) {
                solutions.addAll(solutions(new DriverSource(this, code, problem)));
            }
        }
        return solutions.isEmpty() ? List.of() : List.of(new Build(List.of(), Map.of(), solutions));
    }
}
