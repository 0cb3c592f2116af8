package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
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

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new UsageException(message);
        }
    }
}
