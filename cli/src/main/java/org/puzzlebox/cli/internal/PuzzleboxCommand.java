package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.util.List;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ErrorHandler;
import org.puzzlebox.checker.internal.console.ExitStatus;
import org.puzzlebox.checker.internal.console.Progress;

/** Parses the command line, runs a command, and turns whatever goes wrong into a message and a status. */
public final class PuzzleboxCommand {
    static final List<String> COMMANDS = List.of("list", "solve", "generate", "check", "profile", "bench");

    private PuzzleboxCommand() {}

    /** Runs a command line, and returns the exit status. */
    @SuppressWarnings("try") // Closing the progress takes it off the terminal.
    public static int run(Console console, String... args) {
        String name = args.length == 0 ? "" : args[0];
        boolean known = COMMANDS.contains(name);
        try (Progress progress = console.progress()) {
            return known
                    ? run(command(name), List.of(args), console)
                    : MainHelp.answer(
                            name,
                            COMMANDS.stream()
                                    .map(each -> command(each).syntax())
                                    .toList(),
                            console);
        } catch (IOException | RuntimeException | Error e) {
            boolean hadEnough = e instanceof Console.OutputException output && output.isClosedPipe();
            return hadEnough && (!known || command(name).mayBeCutShort())
                    ? ExitStatus.OK
                    : ErrorHandler.report(e, console, "puzzlebox " + name + " --help");
        }
    }

    private static int run(Subcommand command, List<String> words, Console console) throws IOException {
        Arguments given = new Arguments(command.syntax().flags(), words.subList(1, words.size()));
        if (!given.has(Arguments.HELP)) {
            return command.run(new Invocation(console, words, given));
        }
        console.print(command.syntax().help());
        return ExitStatus.OK;
    }

    /** Only the command that is named is loaded. */
    static Subcommand command(String name) {
        return switch (name) {
            case "list" -> new ListCommand();
            case "solve" -> new SolveCommand();
            case "generate" -> new GenerateCommand();
            case "check" -> new CheckCommand();
            case "profile" -> new ProfileCommand();
            default -> new BenchCommand();
        };
    }
}
