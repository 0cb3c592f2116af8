package org.puzzlebox.benchmarks;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.puzzlebox.benchmarks.internal.run.Bench;
import org.puzzlebox.checker.internal.console.Arguments;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.console.ErrorHandler;
import org.puzzlebox.checker.internal.console.Flag;
import org.puzzlebox.checker.internal.console.Shell;
import org.puzzlebox.checker.internal.plugin.PluginOptions;

/**
 * Runs {@code puzzlebox bench} as a JMH jar: {@code java -jar benchmarks.jar zuma/default -f 3 -prof stack}.
 *
 * <p>The options of {@code bench}, such as {@code --plugin} and {@code --suite}, are taken out. All other words are
 * JMH's. The params {@code puzzle}, {@code solver} and {@code workload} that are not given take every value that
 * discovery finds.
 */
public final class Main {
    private Main() {}

    /** Exits as {@code puzzlebox bench} does. */
    public static void main(String[] args) throws IOException {
        System.exit(run(List.of(args), Console.takeOver()));
    }

    static int run(List<String> args, Console console) {
        List<Flag> flags = PluginOptions.after(Bench.FLAGS);
        Map<String, Flag> byName = Maps.uniqueIndex(flags, Flag::name);
        List<String> ours = new ArrayList<>();
        List<String> jmh = new ArrayList<>();
        for (Iterator<String> words = args.iterator(); words.hasNext(); ) {
            String word = words.next();
            Flag option = byName.get(word.replaceFirst("=.*", ""));
            (option == null ? jmh : ours).add(word);
            if (option != null && option.kind() != Flag.Kind.SWITCH && !word.contains("=") && words.hasNext()) {
                ours.add(words.next());
            }
        }
        try {
            return new Bench(new Arguments(flags, ours))
                    .run(jmh, console, "java -jar benchmarks.jar " + Shell.line(args));
        } catch (IOException | RuntimeException | Error e) {
            return ErrorHandler.report(e, console, "java -jar benchmarks.jar -h");
        }
    }
}
