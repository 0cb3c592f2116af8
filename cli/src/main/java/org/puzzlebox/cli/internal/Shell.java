package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Writes commands that can be pasted into a POSIX shell. */
final class Shell {
    private Shell() {}

    /** Returns a puzzlebox command with these arguments, under the name by which the user ran it. */
    static String command(List<String> arguments) {
        return Stream.concat(Stream.of(System.getProperty("puzzlebox.command", "puzzlebox")), arguments.stream())
                .map(word -> word.matches("[\\w./:=,+@-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
    }
}
