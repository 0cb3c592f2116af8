package org.puzzlebox.benchmarks.internal.race;

import java.time.Duration;
import org.puzzlebox.checker.internal.console.Durations;
import org.puzzlebox.internal.discovery.ChoiceException;
import picocli.CommandLine;

/** Parsers that read options as every command does. */
public final class Parsers {
    private Parsers() {}

    /** Returns a parser of an annotated object. */
    public static CommandLine of(Object options) {
        return configure(new CommandLine(options));
    }

    /** Sets up a parser, and the subcommands that it has by now. */
    public static CommandLine configure(CommandLine parser) {
        return parser.registerConverter(Duration.class, Parsers::duration)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false);
    }

    private static Duration duration(String text) {
        try {
            return Durations.parse(text);
        } catch (ChoiceException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }
}
