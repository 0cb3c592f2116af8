package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.util.List;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.load.PluginOptions;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.run.Scratch;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.discovery.Problem;
import org.puzzlebox.internal.text.Printable;

/**
 * One run of a command.
 *
 * @param words its whole command line
 * @param scratch a folder for what it generates
 */
record Invocation(Console console, List<String> words, Arguments given, Scratch scratch) {
    /** Returns the first operand. */
    String puzzle() {
        if (given.operands().isEmpty()) {
            throw new Arguments.Mistake("Missing required parameter: 'PUZZLE'");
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
            throw new Arguments.Mistake(
                    "Unmatched argument: '" + Printable.of(given.operands().get(most)) + "'");
        }
    }

    /** Finds the plug-ins, some of which may be of no use. */
    Plugins findPlugins() throws IOException {
        Plugins found = new Plugins(PluginOptions.of(given), List.of(), scratch);
        for (Problem problem : found.loaders().puzzleProblems()) {
            console.say(problem.toString());
        }
        return found;
    }

    /** Finds the plug-ins, and stops if one that was given is of no use. */
    Plugins usablePlugins() throws IOException {
        Plugins found = findPlugins();
        if (!found.faults().isEmpty()) {
            found.requireUsable(console::say);
        }
        return found;
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new ChoiceException(message);
        }
    }
}
