package org.puzzlebox.checker.internal.plugin;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.process.Executables;
import org.puzzlebox.checker.internal.process.Program;
import org.puzzlebox.checker.internal.source.BuildException;
import org.puzzlebox.checker.internal.source.Solution;
import org.puzzlebox.internal.text.Printable;

/** Makes solvers of the programs that {@code --exec} names. */
final class ExternalSolvers {
    private ExternalSolvers() {}

    /** Returns a command as a solver of each of some puzzles, or throws {@link BuildException}. */
    static Plugin of(PluginOptions.Command command, List<Puzzle<?, ?>> puzzles) {
        List<String> words = new ArrayList<>(Shell.words(command.line()));
        String first = words.isEmpty() ? command.line() : words.remove(0);
        Path executable = Executables.find(first, Path.of(command.folder()))
                .orElseThrow(() -> new BuildException("found no program " + Printable.quote(first)
                        + (first.contains("/") ? " that can be run" : " on the PATH")));
        words.add(0, executable.toString());
        Program program = new Program(words, Map.of(), command.folder(), Long.MAX_VALUE);
        List<Solution> solutions = puzzles.stream()
                .<Solution>map(puzzle -> new LineSolver.Recipe(puzzle.id().name(), command.name(), program))
                .toList();
        return new Plugin(command.line(), "exec", List.of(), true, Plugin.Role.NAMED, solutions);
    }
}
