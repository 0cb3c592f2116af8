package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.Doubling;
import org.puzzlebox.checker.internal.process.Executables;
import org.puzzlebox.checker.internal.process.ProcessTree;
import org.puzzlebox.checker.internal.process.ProgramCrash;
import org.puzzlebox.checker.internal.run.Adapter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Timeable;

/** Builds source files and runs their solutions from this JVM. In a text, a backslash and an n are a line end. */
public abstract class SolutionFixture {
    static final MethodPuzzle STEPS = new MethodPuzzle.Steps();

    @TempDir
    Path folder;

    MethodPuzzle puzzle = STEPS;
    BuildMode mode = BuildMode.FAST;

    private final PrintStream standardOut = System.out;
    private final ByteArrayOutputStream prints = new ByteArrayOutputStream();
    private final List<String> settings = new ArrayList<>();
    private final List<ProcessHandle> drivers = new ArrayList<>();

    /** Skips a test whose tool is missing. CI sets a variable, and then nothing may be skipped. */
    public static Path need(String tool) {
        Optional<Path> found = Executables.find(tool, Path.of(""));
        assertThat(found.isPresent() || System.getenv("PUZZLEBOX_ALL_TOOLS") == null)
                .as("%s is installed", tool)
                .isTrue();
        assumeTrue(found.isPresent(), "no " + tool + " is on the PATH");
        return found.orElseThrow();
    }

    @BeforeEach
    void capturePrints() {
        System.setOut(new PrintStream(prints, true, UTF_8));
    }

    @AfterEach
    void cleanUp() {
        System.setOut(standardOut);
        settings.forEach(System::clearProperty);
        drivers.forEach(ProcessTree::end);
    }

    String printed() {
        return prints.toString(UTF_8);
    }

    /** Does what a variable such as {@code PUZZLEBOX_CXX} does. */
    void choose(String tool, Object command) {
        settings.add("puzzlebox." + tool);
        System.setProperty("puzzlebox." + tool, command.toString());
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        MoreFiles.createParentDirectories(file);
        return Files.writeString(file, text.replace("\\n", "\n"));
    }

    /** Writes a shell script that stands in for a tool. */
    Path script(String name, String text) throws IOException {
        need("sh");
        return Files.setPosixFilePermissions(
                write(name, "#!/bin/sh\n" + text + "\n"), PosixFilePermissions.fromString("rwx------"));
    }

    List<Build> build(String name, String text) throws IOException {
        Path file = write(name, text);
        return SourceBuilder.build(new SourceCode(
                file,
                "solution",
                SourceReader.read(file),
                List.of(puzzle.leetCode().orElseThrow()),
                List.of(),
                mode,
                Files.createTempDirectory(folder, "scratch")));
    }

    /** Returns a new solver for each solution. */
    List<Adapter<Doubling.Count, ?>> load(List<Build> builds) throws IOException {
        List<Adapter<Doubling.Count, ?>> solvers = new ArrayList<>();
        for (Build build : builds) {
            URL[] roots = build.classes().isEmpty()
                    ? new URL[0]
                    : new URL[] {build.classes().get(0).toUri().toURL()};
            for (Solution solution : build.solutions()) {
                Adapter<Doubling.Count, ?> solver =
                        solution.load(puzzle, new URLClassLoader(roots), (board, options) -> Optional.empty());
                Timeable.of(solver)
                        .process()
                        .ifPresent(pid -> ProcessHandle.of(pid).ifPresent(drivers::add));
                solvers.add(solver);
            }
        }
        return solvers;
    }

    Adapter<Doubling.Count, ?> only(String name, String text) throws IOException {
        return Iterables.getOnlyElement(load(build(name, text)));
    }

    /** Returns the answer of each solution of a file, which has to be the same on a second call. */
    String answers(String name, String text) throws IOException {
        List<String> answers = new ArrayList<>();
        for (Adapter<Doubling.Count, ?> solver : load(build(name, text))) {
            answers.add(solver.solve(new Doubling.Count(1)).toString());
            assertThat(solver.solve(new Doubling.Count(1))).hasToString(Iterables.getLast(answers));
            assertThat(Timeable.of(solver).time(new Doubling.Count(1))).isNotNegative();
        }
        return String.join(" ", answers);
    }

    /** Returns what a verdict says of a solver's crash on a board. */
    static String crash(Solver<Doubling.Count, ?> solver, int board) {
        Throwable thrown = catchThrowable(() -> solver.solve(new Doubling.Count(board)));
        assertThat(thrown).isInstanceOf(ProgramCrash.class);
        Attempt.Crashed crash = Attempt.Crashed.by(thrown);
        return crash.what() + "\n" + crash.where();
    }
}
