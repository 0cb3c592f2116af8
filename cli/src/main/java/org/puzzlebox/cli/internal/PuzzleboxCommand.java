package org.puzzlebox.cli.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.console.FileFault;
import org.puzzlebox.checker.internal.console.Progress;
import org.puzzlebox.checker.internal.run.Scratch;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.text.Printable;

/** Parses the command line, runs a command, and turns whatever goes wrong into a message and a status. */
public final class PuzzleboxCommand {
    static final List<String> COMMANDS = List.of("list", "solve", "generate", "check", "profile", "bench");

    private PuzzleboxCommand() {}

    /** Runs a command line, and returns the exit status. */
    @SuppressWarnings("try") // Closing the progress takes it off the terminal.
    public static int run(Console console, String... args) {
        String name = args.length == 0 ? "" : args[0];
        try (Progress progress = console.progress();
                Scratch scratch = new Scratch()) {
            if (!COMMANDS.contains(name)) {
                return Overview.answer(
                        name,
                        COMMANDS.stream().map(each -> command(each).syntax()).toList(),
                        console);
            }
            Subcommand command = command(name);
            List<String> words = List.of(args);
            Arguments given = new Arguments(command.syntax().flags(), words.subList(1, words.size()));
            if (!given.has(Arguments.HELP)) {
                return command.run(new Invocation(console, words, given, scratch));
            }
            console.print(command.syntax().help());
            return Exit.OK;
        } catch (Arguments.Mistake e) {
            console.say(e.getMessage() + "\nSee `puzzlebox " + name + " --help`.");
        } catch (Console.OutputFailed e) {
            if (e.isClosedPipe()) {
                return Exit.OK;
            }
            console.say("Can't write the output: " + e.getMessage());
        } catch (ChoiceException | InvalidPathException e) {
            console.say(String.valueOf(e.getMessage()));
        } catch (IOException | UncheckedIOException e) {
            IOException cause = e instanceof UncheckedIOException unchecked
                    ? requireNonNull(unchecked.getCause())
                    : (IOException) e;
            console.say((cause instanceof FileSystemException file ? file.getFile() : "Can't go on") + ": "
                    + FileFault.cause(cause));
        } catch (OutOfMemoryError e) {
            console.say("Out of memory. Give the JVM more, as in JAVA_OPTS=-Xmx2g.");
            return Exit.FAILED;
        } catch (RuntimeException | Error e) {
            String place = Arrays.stream(e.getStackTrace())
                    .findFirst()
                    .map(frame -> " in " + frame)
                    .orElse("");
            console.say("A puzzle or solver failed" + place + ": " + Printable.of(e.toString()));
            return Exit.FAILED;
        }
        return Exit.BAD_INPUT;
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
