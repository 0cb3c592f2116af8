package org.puzzlebox.checker.internal.plugin;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.internal.discovery.Puzzles;
import org.puzzlebox.internal.text.Printable;

/**
 * The options by which every command is given plug-ins, and the settings of puzzles.
 *
 * @param earlier earlier builds of the plug-ins, which are kept apart from the rest
 * @param puzzles the command's operands, among which are the puzzles that it is about
 */
public record PluginOptions(
        List<Path> paths,
        List<Path> earlier,
        List<Command> commands,
        Map<String, String> settings,
        List<String> puzzles) {
    private static final Flag PLUGIN = Flag.repeated(
            "--plugin",
            "PATH",
            "A solution in Java, Python, C++ or JavaScript, notes, a jar or a folder. May be repeated.");
    private static final Flag EXEC = Flag.repeated(
            "--exec", "NAME=COMMAND", "A program that reads a board to a line, and writes an answer to a line.");

    private static final Flag SET =
            Flag.repeated("--set", "KEY=VALUE", "An option of the puzzle, as `puzzlebox list` shows them.");

    /** No plug-in. */
    public static final PluginOptions NONE = new PluginOptions(List.of(), List.of(), List.of(), Map.of(), List.of());

    /** A program, and the folder in which its words are meant. */
    public record Command(String name, String line, String folder) {}

    /** Reads the options. */
    public static PluginOptions of(Arguments given) {
        List<Command> commands = new ArrayList<>();
        for (Map.Entry<String, String> each : pairs(given, EXEC).entrySet()) {
            commands.add(new Command(
                    each.getKey(), each.getValue(), Path.of("").toAbsolutePath().toString()));
        }
        return new PluginOptions(given.paths(PLUGIN), List.of(), commands, pairs(given, SET), given.operands());
    }

    /** Returns these options with earlier builds. */
    public PluginOptions withEarlier(List<Path> builds) {
        return new PluginOptions(paths, builds, commands, settings, puzzles);
    }

    private static Map<String, String> pairs(Arguments given, Flag flag) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String text : given.all(flag)) {
            int sign = text.indexOf('=');
            if (!text.matches("(?s)[^\\s,=]+=.*\\S.*")) {
                throw new Arguments.SyntaxException(flag.name() + " takes " + flag.label()
                        + ", with no space or comma before the sign, and not " + Printable.quote(text));
            } else if (pairs.put(text.substring(0, sign), text.substring(sign + 1)) != null) {
                throw new Arguments.SyntaxException(
                        flag.name() + " is given " + Printable.quote(text.substring(0, sign)) + " twice");
            }
        }
        return pairs;
    }

    /** Returns a command's own flags, followed by these. */
    public static List<Flag> after(List<Flag> own) {
        List<Flag> all = new ArrayList<>(own);
        Collections.addAll(all, PLUGIN, EXEC, SET);
        return all;
    }

    /** Returns these options as they are meant in a file, followed by those of the command line. */
    public PluginOptions in(Path file, PluginOptions command) {
        String folder = file.toAbsolutePath().resolveSibling("").toString();
        return new PluginOptions(
                Stream.concat(paths.stream().map(file::resolveSibling), command.paths.stream())
                        .toList(),
                earlier.stream().map(file::resolveSibling).toList(),
                Stream.concat(
                                commands.stream().map(each -> new Command(each.name, each.line, folder)),
                                command.commands.stream())
                        .toList(),
                ImmutableMap.<String, String>builder()
                        .putAll(command.settings)
                        .putAll(settings)
                        .buildKeepingLast(),
                puzzles);
    }

    /** Returns these options as the words of a command. */
    public List<String> words() {
        return Streams.concat(
                        paths.stream().flatMap(path -> Stream.of(PLUGIN.name(), path.toString())),
                        settings.entrySet().stream()
                                .flatMap(each -> Stream.of(SET.name(), each.getKey() + "=" + each.getValue())),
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
