package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Objects;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.internal.text.Printable;

/** What {@code puzzlebox} says when it is given no command. */
final class MainHelp {
    private static final String HEAD = """
            Usage: puzzlebox [--help | --version | COMMAND]
            Solves puzzles, and tells whether a solver is right and how fast it is beside the best.

            Commands:
            """;
    private static final String FOOT = """

            Exit status:
              0  every board was answered
              1  a check failed, a solver crashed, or a benchmark fell behind
              2  bad usage, or some input could not be read
              3  some board ran out of time, a check is incomplete, or a gate is inconclusive

            Examples:
              puzzlebox solve zuma --board 'RRWWRRBBRR WB' --trace
              puzzlebox check zuma --plugin Solution.java
              puzzlebox bench --quick

            Each command has its own --help.""";

    private MainHelp() {}

    /** Takes the first word, and returns the exit status. */
    static int answer(String word, List<CommandSyntax> commands, Console console) {
        Table table = new Table();
        commands.forEach(command -> table.add(command.name(), command.summary()));
        String help = HEAD + table.format(2) + FOOT;
        switch (word) {
            case "-h", "--help" -> console.print(help + "\n");
            case "-V", "--version" ->
                console.print("puzzlebox "
                        + Objects.toString(MainHelp.class.getPackage().getImplementationVersion(), "(unpackaged)")
                        + "\n");
            default -> {
                console.say(word.isEmpty() ? help : unknown(word, commands));
                return ExitStatus.BAD_INPUT;
            }
        }
        return ExitStatus.OK;
    }

    private static String unknown(String word, List<CommandSyntax> commands) {
        String hint = commands.stream()
                .map(CommandSyntax::name)
                .filter(name -> 3 * CharMatcher.anyOf(word).countIn(name) > 2 * Math.max(name.length(), word.length()))
                .map(name -> "Did you mean: puzzlebox " + name + "?\n")
                .collect(joining());
        return "No command " + Printable.quote(word) + ".\n" + hint + "See `puzzlebox --help`.";
    }
}
