package org.puzzlebox.checker.internal.source;

import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Code in an interpreted language, and the driver that finds its solutions with that language's own parser.
 *
 * <p>The driver's arguments are {@code FILE NAME PATTERN INDEX RETURN_TYPE [PARAMETER_TYPE]...}. NAME is what the user
 * calls the file, and PATTERN matches the methods to look for. It serves the solution with that index. If INDEX is
 * {@code list}, it runs none of the code, and replies with the number of solutions.
 */
final class Script {
    private static final Pattern REPLY = Pattern.compile("\u001epuzzlebox([=!?])(.*)");

    private final DriverSource source;
    private final List<String> arguments;

    /** Takes the name of the driver's resource, the ending that its interpreter wants, and the text that it is to read. */
    Script(DriverSource source, String driver, String ending, String text) throws IOException {
        this.source = source;
        this.arguments = List.of(
                source.store(DriverSource.driver(driver), ending),
                source.store(text, ending),
                source.name(),
                source.variants());
    }

    /**
     * Returns the solutions under an interpreter, or throws {@link BuildException}.
     *
     * @param version the interpreter's name and version
     */
    List<Solution> solutions(List<String> interpreter, String version) {
        List<String> list = Stream.concat(command(interpreter, "list").stream(), source.types().stream())
                .toList();
        String output = Tool.run(list, source.scratch()).output();
        Matcher reply = REPLY.matcher(output);
        if (!reply.find()) {
            throw new BuildException(version + " failed: " + output.strip());
        } else if (!reply.group(1).equals("=")) {
            throw new BuildException(reply.group(2));
        }
        return IntStream.range(0, Integer.parseInt(reply.group(2)))
                .mapToObj(index -> source.solution(version, "", command(interpreter, Integer.toString(index))))
                .toList();
    }

    private List<String> command(List<String> interpreter, String index) {
        return Streams.concat(interpreter.stream(), arguments.stream(), Stream.of(index))
                .toList();
    }
}
