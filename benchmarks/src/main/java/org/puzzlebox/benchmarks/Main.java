package org.puzzlebox.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.puzzlebox.benchmarks.internal.Selection;
import org.puzzlebox.benchmarks.internal.Settings;
import org.puzzlebox.benchmarks.internal.Suite;
import org.puzzlebox.benchmarks.internal.report.ResultFolder;
import org.puzzlebox.internal.ChoiceException;
import org.puzzlebox.internal.PluginPath;
import org.puzzlebox.internal.Progress;
import org.puzzlebox.internal.Registry;
import org.puzzlebox.internal.VectorModule;
import org.puzzlebox.internal.Words;

/**
 * Runs the suite with JMH's own flags: {@code java -jar benchmarks.jar -p puzzle=zuma -f 3 -prof stack}.
 *
 * <p>The params {@code puzzle}, {@code solver} and {@code workload} that are not given take every value that
 * discovery finds.
 */
public final class Main {
    private Main() {}

    /** Exits as {@code puzzlebox bench} does. */
    public static void main(String[] args) throws IOException {
        VectorModule.speakForOtherJvms();
        try {
            CommandLineOptions flags = new CommandLineOptions(args);
            if (flags.shouldHelp()
                    || flags.shouldList()
                    || flags.shouldListWithParams()
                    || flags.shouldListProfilers()
                    || flags.shouldListResultFormats()) {
                org.openjdk.jmh.Main.main(args);
            } else {
                System.exit(run(flags, List.of(args)));
            }
        } catch (CommandLineOptionException | ChoiceException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        } catch (IOException e) {
            System.err.println("Can't write the results: " + Words.cause(e));
            System.exit(2);
        }
    }

    private static int run(CommandLineOptions flags, List<String> args) throws IOException {
        if (flags.getResultFormat().orElse(ResultFormatType.JSON) != ResultFormatType.JSON) {
            throw new ChoiceException("Results are written as JSON only: leave out -rf.");
        }
        Registry registry = Registry.of(PluginPath.NONE);
        registry.problems().forEach(System.err::println);
        Function<String, List<String>> param =
                name -> List.copyOf(flags.getParameter(name).orElse(List.of()));
        Selection selection =
                new Selection(param.apply("puzzle"), param.apply("solver"), param.apply("workload"), Optional.empty());
        Settings settings =
                new Settings(false, 1, Optional.empty(), args, "java -jar benchmarks.jar " + String.join(" ", args));
        ResultFolder folder = ResultFolder.create(Optional.empty());
        int status = new Suite(registry, settings, new Progress(System.err, false))
                .run(selection, folder, Optional.empty(), System.out::print);
        if (flags.getResult().hasValue()) {
            Files.copy(folder.results(), Path.of(flags.getResult().get()), StandardCopyOption.REPLACE_EXISTING);
        }
        return status;
    }
}
