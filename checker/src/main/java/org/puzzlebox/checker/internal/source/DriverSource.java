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

    /**
     * Returns the solution that a driver serves.
     *
     * @param toolchain the language with its version or flags
     * @param command starts the driver, which gets the method's types as further arguments
     */
    Solution solution(String toolchain, List<String> command) {
        Program program = new Program(
                Stream.concat(command.stream(), DriverValues.codes(problem.methodType()).stream())
                        .toList(),
                Map.of(
                        "PUZZLEBOX_SOURCE",
                        code.file().toAbsolutePath().toString(),
                        "PUZZLEBOX_PROGRAM",
                        command.get(0)),
                "");
        return new DriverSolver.Recipe(
                problem.id().name(), code.name(), new Toolchain(language.name(), toolchain, false), program, name());
    }
}
