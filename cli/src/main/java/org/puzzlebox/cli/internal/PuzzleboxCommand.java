package org.puzzlebox.cli.internal;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.puzzlebox.benchmarks.internal.race.Parsers;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.Exit;
import org.puzzlebox.checker.internal.console.FileFault;
import org.puzzlebox.checker.internal.console.Progress;
import org.puzzlebox.checker.internal.run.Scratch;
import org.puzzlebox.internal.discovery.ChoiceException;
import org.puzzlebox.internal.text.Printable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Parses the command line, runs a command, and turns whatever goes wrong into a message and a status. */
@Command(
        name = "puzzlebox",
        mixinStandardHelpOptions = true,
        versionProvider = PuzzleboxCommand.Version.class,
        description = "Solves puzzles, and tells whether a solver is right and how fast it is beside the best.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  puzzlebox solve zuma --board 'RRWWRRBBRR WB' --trace",
            "  puzzlebox check zuma --plugin Solution.java",
            "  puzzlebox bench --quick",
            "%nEach command has its own --help."
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:every board was answered",
            "1:a check failed, a solver crashed, or a benchmark fell behind",
            "2:bad usage, or some input could not be read",
            "3:some board ran out of time, a check is incomplete, or a gate is inconclusive"
        })
public final class PuzzleboxCommand {
    private static final List<String> COMMANDS = List.of("list", "solve", "generate", "check", "bench");

    private PuzzleboxCommand() {}

    /** Runs a command line, and returns the exit status. */
    public static int run(Console console, String... args) {
        try (Progress progress = console.progress();
                Scratch scratch = new Scratch()) {
            CommandLine parser = parser(args);
            CommandLine.ParseResult parsed = parser.parseArgs(args);
            CommandLine last = Lists.reverse(parsed.asCommandLineList()).get(0);
            if (parser.isUsageHelpRequested() || last.isUsageHelpRequested()) {
                console.print(last.getUsageMessage(CommandLine.Help.Ansi.OFF));
            } else if (parser.isVersionHelpRequested()) {
                console.print(parser.getCommandSpec().version()[0] + "\n");
            } else if (last.getCommand() instanceof Subcommand command) {
                return command.run(new Subcommand.Context(console, List.of(args), scratch));
            } else {
                progress.say(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
                return Exit.BAD_INPUT;
            }
            return Exit.OK;
        } catch (CommandLine.ParameterException e) {
            StringWriter hints = new StringWriter();
            CommandLine.UnmatchedArgumentException.printSuggestions(e, new PrintWriter(hints));
            console.say(e.getMessage() + "\n" + hints + "See `"
                    + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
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

    /** Picocli inspects every command that it is given, so it is given only the one that is named, if one is. */
    static CommandLine parser(String... args) {
        CommandLine parser = new CommandLine(new PuzzleboxCommand());
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            parser.addSubcommand(
                    switch (name) {
                        case "list" -> new ListCommand();
                        case "solve" -> new SolveCommand();
                        case "generate" -> new GenerateCommand();
                        case "check" -> new CheckCommand();
                        default -> new BenchCommand();
                    });
        }
        return Parsers.configure(parser);
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "puzzlebox " + Objects.toString(Version.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
