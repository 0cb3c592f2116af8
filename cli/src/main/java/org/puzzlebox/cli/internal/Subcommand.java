package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.load.Plugins;
import org.puzzlebox.checker.internal.run.Scratch;
import org.puzzlebox.internal.discovery.ChoiceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has: plug-ins and help. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExamples:%n", usageHelpWidth = 100)
abstract class Subcommand {
    @Option(
            names = "--plugin",
            paramLabel = "PATH",
            order = 98,
            description = "A .java file, a jar, or a folder of classes, jars or sources. May be repeated.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    /** A run: its streams, its command line, and a folder for what it generates. */
    record Context(Console console, List<String> arguments, Scratch scratch) {}

    /** Does the command's work, and returns the exit status. */
    abstract int run(Context context) throws IOException;

    /** Finds the plug-ins, some of which may be of no use. */
    final Plugins findPlugins(Context context) throws IOException {
        Plugins found = new Plugins(plugins, List.of(), context.scratch()::path);
        found.loaders().puzzleProblems().forEach(problem -> context.console().say(problem.toString()));
        return found;
    }

    /** Finds the plug-ins, and stops if one that was given is of no use. */
    final Plugins usablePlugins(Context context) throws IOException {
        Plugins found = findPlugins(context);
        found.requireUsable(context.console()::say);
        return found;
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new ChoiceException(message);
        }
    }
}
