package org.puzzlebox.cli.internal;

import java.util.List;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.checker.internal.plugin.PluginOptions;

/**
 * How a command is written.
 *
 * @param operands as the help shows them, such as {@code PUZZLE [FILE]...}
 * @param description its first line is the summary
 * @param own its options, but for those that every command has
 */
record CommandSyntax(String name, String operands, String description, List<Flag> own, List<String> examples) {
    List<Flag> flags() {
        List<Flag> all = PluginOptions.after(own);
        all.add(Arguments.HELP);
        return all;
    }

    String summary() {
        return description.lines().findFirst().orElse("");
    }

    String help() {
        Table options = new Table();
        flags().forEach(flag -> options.add((flag.name() + " " + flag.label()).strip(), flag.description()));
        return ("Usage: puzzlebox " + name + " [OPTIONS] " + operands).strip() + "\n" + description + "\n\n"
                + options.format(2) + "\nExamples:\n" + String.join("\n", examples) + "\n";
    }
}
