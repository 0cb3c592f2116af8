package org.puzzlebox.checker.internal.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Code that may hold solutions of one problem.
 *
 * @param text with every line in its place in the file
 * @param scratch a folder that lasts for this run
 */
public record Source(Path file, String text, String methodName, MethodType methodType, Path scratch) {
    /** Returns a regular expression for a method's name and its numbered variants. */
    public static String variants(String methodName) {
        return methodName.replace("$", "\\$") + "(?:_?[vV]?\\d+)?";
    }

    String variants() {
        return variants(methodName);
    }

    /** Returns what messages call the file. */
    String name() {
        return String.valueOf(file.getFileName());
    }

    /** Writes some text into a new file. */
    String store(String content, String ending) throws IOException {
        return Files.writeString(Files.createTempFile(scratch, "source", ending), content)
                .toString();
    }

    static String driver(String name) throws IOException {
        return Resources.toString(Resources.getResource(Source.class, name), UTF_8);
    }

    /** Returns the program of a driver, which gets the types as its last arguments. */
    Program program(String language, List<String> command) {
        return new Program(
                language,
                Stream.concat(command.stream(), Wire.codes(methodType).stream()).toList(),
                Map.of("PUZZLEBOX_SOURCE", file.toAbsolutePath().toString(), "PUZZLEBOX_PROGRAM", command.get(0)),
                "",
                name());
    }
}
