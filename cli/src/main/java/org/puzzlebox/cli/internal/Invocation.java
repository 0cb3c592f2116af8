package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.UsageException;
import org.puzzlebox.Workload;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.discovery.WorkloadParameters;
import org.puzzlebox.internal.text.Printable;

/**
 * One run of a command.
 *
 * @param words its whole command line
 *
 */
record Invocation(Console console, List<String> words, Arguments given) {
    /** Returns the first operand. */
    String puzzle() {
        if (given.operands().isEmpty()) {
            throw new Arguments.SyntaxException("Missing required parameter: 'PUZZLE'");
        }
        return given.operands().get(0);
    }

    /** Returns the operands after the puzzle. */
    List<String> files() {
        var unused = puzzle();
        return given.operands().subList(1, given.operands().size());
    }

    void allowOperands(int most) {
        if (given.operands().size() > most) {
            throw new Arguments.SyntaxException(
                    "Unmatched argument: '" + Printable.of(given.operands().get(most)) + "'");
        }
    }

    /** Finds the plug-ins, some of which may be of no use, for a command whose solvers run in children. */
    Checker checker(Duration timeout) throws IOException {
        return Checker.forJudging(PluginOptions.of(given), timeout, console::say);
    }

    /** Returns the workload that the user chose, by its name or by giving {@code --set} its parameters. */
    <B extends Board> Optional<Workload<B>> workload(Puzzle<B, ?> puzzle, Flag flag) {
        Optional<String> described =
                WorkloadParameters.name(puzzle, PluginOptions.of(given).settings());
        require(
                described.isEmpty() || !given.has(flag),
                "Give either " + flag.name() + " or --set " + described.orElse("") + ", not both.");
        return described.or(() -> given.text(flag)).map(name -> Puzzles.workload(puzzle, name));
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new UsageException(message);
        }
    }
}
