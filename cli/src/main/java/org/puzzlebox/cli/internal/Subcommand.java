package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.cli.internal.plugin.Plugins;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.Registry;
import org.puzzlebox.internal.VectorModule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has: plug-ins, help, and a registry to work with. */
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

    /** A run: its streams, what discovery found, and the command line. */
    record Context(Console console, Registry registry, Plugins plugins, List<String> arguments) {}

    /** Does the command's work, and returns the exit status. */
    abstract int run(Context context) throws IOException;

    /** Returns whether this command leaves the solving, if any, to other JVMs. */
    boolean solvesElsewhere() {
        return true;
    }

    final int execute(Console console, List<String> arguments) throws IOException {
        if (solvesElsewhere()) {
            VectorModule.speakForOtherJvms();
        }
        try (Plugins found = Plugins.find(plugins, console::say)) {
            Registry registry = Registry.of(found.path());
            registry.problems().forEach(console::say);
            return run(new Context(console, registry, found, arguments));
        }
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new ChoiceException(message);
        }
    }
}
