package org.puzzlebox.benchmarks.internal.plan;

import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.plugin.PluginOptions;

/** Reads a suite: the arguments of one {@code bench} to a line, with paths relative to the file. */
final class SuiteFile {
    private static final ImmutableSet<String> FOR_THE_RUN =
            ImmutableSet.of("--out", "--baseline", "--format", "--suite", "--jmh");

    private SuiteFile() {}

    /** Returns each line's options, with the command's as defaults. Throws {@link UsageException} for a mistake. */
    static List<RaceOptions> read(Path file, RaceOptions command) {
        List<RaceOptions> races = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            TextInput input = TextInput.of(in);
            for (String text = input.readLine(); text != null; text = input.readLine()) {
                String place = file + ":" + input.line() + ": ";
                try {
                    List<String> words = Shell.words(text);
                    if (!words.isEmpty()) {
                        RaceOptions race = resolve(parse(words), file, command);
                        race.place = place;
                        races.add(race);
                    }
                } catch (UsageException | InvalidPathException e) {
                    throw new UsageException(place + e.getMessage());
                }
            }
        } catch (BoardFormatException e) {
            throw new UsageException(file + ":" + e.line() + ": " + e.getMessage());
        } catch (IOException e) {
            throw new UsageException(file + ": " + FileErrors.cause(e));
        }
        if (races.isEmpty()) {
            throw new UsageException(file + ": the suite has no races. Give the arguments of one bench to a line.");
        }
        return races;
    }

    private static RaceOptions parse(List<String> words) {
        for (String word : words) {
            if (FOR_THE_RUN.contains(word.replaceFirst("=.*", ""))) {
                throw new UsageException(word + " is for the whole run, so it belongs on the command line.");
            }
        }
        return new RaceOptions(new Arguments(PluginOptions.after(RaceOptions.FLAGS), words));
    }

    private static RaceOptions resolve(RaceOptions race, Path file, RaceOptions command) {
        race.plugins = race.plugins.in(file, command.plugins);
        race.against = race.against.stream().map(file::resolveSibling).toList();
        race.inputs = race.inputs.stream()
                .map(input ->
                        input.equals("-") ? input : file.resolveSibling(input).toString())
                .toList();
        race.quick |= command.quick;
        race.seed = race.seed != null ? race.seed : command.seed;
        race.timeout = race.timeout != null ? race.timeout : command.timeout;
        race.threshold = race.threshold != null ? race.threshold : command.threshold;
        return race;
    }
}
