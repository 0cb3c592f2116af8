package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlebox.LeetCodeProblem;
import org.puzzlebox.checker.internal.process.Program;
import org.puzzlebox.checker.internal.run.Toolchain;

/** Code that may hold solutions of one problem, and what a {@link DriverLanguage} needs to build them. */
record DriverSource(Language language, SourceCode code, LeetCodeProblem<?, ?> problem) {
    /** The drivers ask for the same limit, which only Linux holds them to. */
    private static final long MOST_BYTES = 2L << 30;

    String text() {
        return code.text();
    }

    Path scratch() {
        return code.scratch();
    }

    /** Returns a regular expression for the names of the methods to look for. */
    String variants() {
        return SourceCode.variants(problem.methodName());
    }

    /** Returns the folder of the file, where the author's other files may be. */
    Path folder() {
        return code.file().toAbsolutePath().resolveSibling("");
    }

    /** Returns what messages call the file. */
    String name() {
        return String.valueOf(code.file().getFileName());
    }

    /** Writes some text into a new file. */
    String store(String content, String ending) throws IOException {
        return Files.writeString(Files.createTempFile(scratch(), "source", ending), content)
                .toString();
    }

    static String driver(String name) throws IOException {
        return Resources.toString(Resources.getResource(DriverSource.class, name), UTF_8);
    }

    /** Returns the method's return type and parameter types, as a driver's last arguments. */
    List<String> types() {
        return DriverValues.codes(problem.methodType());
    }

    /**
     * Returns the solution that a driver serves.
     *
     * @param version that of the interpreter or compiler, with its name
     * @param command starts the driver, which gets the method's types as further arguments
     */
    Solution solution(String version, String remark, List<String> command) {
        Program program = new Program(
                Stream.concat(command.stream(), types().stream()).toList(),
                Map.of("PUZZLEBOX_SOURCE", code.file().toAbsolutePath().toString()),
                "",
                MOST_BYTES);
        return new DriverSolver.Recipe(
                problem.id().name(),
                code.name(),
                new Toolchain(language.name(), version, remark, false),
                program,
                name());
    }
}
