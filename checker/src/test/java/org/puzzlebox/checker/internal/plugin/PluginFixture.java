package org.puzzlebox.checker.internal.plugin;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.Doubling;
import org.puzzlebox.checker.internal.run.Traits;
import org.puzzlebox.checker.internal.source.BuildMode;
import org.puzzlebox.internal.discovery.Provider;

/** Writes plug-ins, and loads them in this JVM as a child would. */
abstract class PluginFixture {
    static final String SERVICE = "META-INF/services/org.puzzlebox.Solver";

    @TempDir
    Path folder;

    final List<String> warnings = new ArrayList<>();

    /** Returns the source of a solver of the doubling puzzle, whose {@code solve} has some body. */
    static String solver(String className, String body, String members) {
        return """
                import org.puzzlebox.*;
                import org.puzzlebox.checker.Doubling;
                public class CLASS implements Solver<Doubling.Count, Integer> {
                  public PuzzleId<Doubling.Count, Integer> puzzle() { return new Doubling().id(); }
                  public String name() { return "mine"; }
                  public Integer solve(Doubling.Count board) { BODY }
                  MEMBERS
                }""".replace("CLASS", className).replace("BODY", body).replace("MEMBERS", members);
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        MoreFiles.createParentDirectories(file);
        return Files.writeString(file, text);
    }

    /** Compiles sources, given as pairs of name and text, into a jar. Other files go in as they are. */
    Path jar(String name, List<String> options, String... files) throws IOException {
        Path jar = folder.resolve(name);
        Path classes = Files.createDirectories(folder.resolve(name + ".classes"));
        List<String> arguments = new ArrayList<>(options);
        Collections.addAll(arguments, "-proc:none", "-implicit:none", "-d", classes.toString());
        for (int i = 0; i < files.length; i += 2) {
            Path file = write(name + ".classes/" + files[i], files[i + 1]);
            arguments.addAll(files[i].endsWith(".java") ? List.of(file.toString()) : List.of());
        }
        run("javac", arguments.toArray(String[]::new));
        run("jar", "cf", jar.toString(), "-C", classes.toString(), ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        assertThat(java.util.spi.ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    PluginSet plugins(String puzzle, Path... paths) throws IOException {
        return plugins(new PluginOptions(List.of(paths), List.of(), List.of(), Map.of(), List.of(puzzle)));
    }

    PluginSet plugins(PluginOptions options) throws IOException {
        Path scratch = Files.createTempDirectory(folder, ".scratch");
        return new PluginSet(options, BuildMode.FAST, () -> scratch, warnings::add);
    }

    /** Returns each solver's answer to board 1, by its name. */
    @SuppressWarnings("unchecked") // All puzzles of these tests have the same boards.
    static Map<String, String> answers(PluginSet plugins) {
        List<Plugin> all = plugins.all();
        Map<Origin, Traits> traits = new LinkedHashMap<>();
        Map<Origin, String> answers = new HashMap<>();
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        try {
            for (int place = 0; place < all.size(); place++) {
                PluginLoaders loaders = new PluginLoaders(all, place);
                for (Provider<?> provider : loaders.solvers(place, failure -> fail(failure.toString()))) {
                    Origin origin = new Origin(
                            provider.id(),
                            provider.source(),
                            place,
                            all.get(place).standalone(),
                            all.get(place).role());
                    Solver<Doubling.Count, ?> solver =
                            (Solver<Doubling.Count, ?>) loaders.factory(origin).get();
                    traits.put(origin, Traits.of(solver, loaders.puzzles()));
                    answers.put(origin, solver.solve(new Doubling.Count(1)).toString());
                }
            }
        } finally {
            Thread.currentThread().setContextClassLoader(context);
        }
        return SolverNames.assign(traits, all).stream()
                .collect(Collectors.toMap(SolverInfo::name, solver -> requireNonNull(answers.get(solver.origin()))));
    }
}
