package org.puzzlebox.checker.internal.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.text.Printable;

/**
 * The options by which every command is given plug-ins.
 *
 * @param puzzles the command's operands, among which are the puzzles that it is about
 */
public record PluginOptions(List<Path> paths, List<Command> commands, List<String> puzzles) {
    private static final Flag PLUGIN = Flag.repeated(
            "--plugin",
            "PATH",
            "A solution in Java, Python, C++ or JavaScript, notes, a jar or a folder. May be repeated.");
    private static final Flag EXEC = Flag.repeated(
            "--exec", "NAME=COMMAND", "A program that reads a board to a line, and writes an answer to a line.");

    /** No plug-in. */
    public static final PluginOptions NONE = new PluginOptions(List.of(), List.of(), List.of());

    /** A program, and the folder in which its words are meant. */
    public record Command(String name, String line, Path folder) {}

    /** Reads the options. */
    public static PluginOptions of(Arguments given) {
        List<Command> commands = new ArrayList<>();
        for (String text : given.all(EXEC)) {
            int sign = text.indexOf('=');
            if (sign < 0
                    || !text.substring(0, sign).matches("[^\\s,]+")
                    || text.substring(sign + 1).isBlank()) {
                throw new Arguments.Mistake("--exec takes NAME=COMMAND, with no space or comma in the name, and not "
                        + Printable.quote(text));
            }
            commands.add(new Command(
                    text.substring(0, sign),
                    text.substring(sign + 1),
                    Path.of("").toAbsolutePath()));
        }
        return new PluginOptions(given.paths(PLUGIN), commands, given.operands());
    }

    /** Returns a command's own flags, followed by these. */
    public static List<Flag> after(List<Flag> own) {
        List<Flag> all = new ArrayList<>(own);
        Collections.addAll(all, PLUGIN, EXEC);
        return all;
    }

    /** Returns these options as they are meant in a file, followed by those of the command line. */
    public PluginOptions in(Path file, PluginOptions command) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        return new PluginOptions(
                Stream.concat(paths.stream().map(file::resolveSibling), command.paths.stream())
                        .toList(),
                Stream.concat(
                                commands.stream().map(each -> new Command(each.name, each.line, folder)),
                                command.commands.stream())
                        .toList(),
                puzzles);
    }

    /** Returns these options as the words of a command. */
    public List<String> words() {
        return Stream.concat(
                        paths.stream().flatMap(path -> Stream.of(PLUGIN.name(), path.toString())),
                        commands.stream().flatMap(each -> Stream.of(EXEC.name(), each.name + "=" + each.line)))
                .toList();
    }

    /** Returns the puzzles that the command is about: all, unless it names some. */
    List<Puzzle<?, ?>> about(Puzzles known) {
        List<Puzzle<?, ?>> named = known.all().stream()
                .filter(puzzle -> puzzles.contains(puzzle.id().name()))
                .toList();
        return named.isEmpty() ? known.all() : named;
    }
}
