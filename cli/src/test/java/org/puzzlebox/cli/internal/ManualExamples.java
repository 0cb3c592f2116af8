package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples of the README and the docs, in the checkout. They need {@code mvn install} and some minutes, so
 * only {@code .ci/run} asks for this.
 *
 * <p>In a {@code console} block, the lines after a {@code $} command are its standard output, in which {@code ...}
 * stands for any text. A {@code java} block runs by itself, just as it is printed, and a comment after an expression is
 * its value. One with a public class is saved as a plug-in.
 */
class ManualExamples {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private static List<String> blocks(Path page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @TestFactory
    List<DynamicTest> commandsPrintWhatIsShown() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (String example : Splitter.onPattern("(?m)^\\$ ")
                    .omitEmptyStrings()
                    .split(String.join("", blocks(page, "console")))) {
                String command = example.substring(0, example.indexOf('\n'));
                tests.add(dynamicTest(command, () -> assertPrints(command, example.substring(command.length()))));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static void assertPrints(String command, String shown) throws Exception {
        Run run = Run.of(new ProcessBuilder("sh", "-c", command).directory(ROOT.toFile()));
        // Maven ends even a quiet run with colour codes.
        String printed = run.out().replaceAll("\033\\[\\d*m", "").strip();
        assertThat(printed)
                .as("%s%n%s", command, run.err())
                .matches(Splitter.onPattern("\\s*(?<!\\.)\\.{3}(?![.\\d])\\s*")
                        .splitToStream(shown.strip())
                        .map(Pattern::quote)
                        .collect(joining(".*", "(?s)", "")));
        assertThat(run.status())
                .as("%s%n%s", command, run.err())
                .isEqualTo(shown.contains(": wrong") ? 1 : shown.contains("timeout") ? 3 : 0);
    }

    @TestFactory
    List<DynamicTest> javaWorksAsItIsPrinted(@TempDir Path folder) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (String block : blocks(page, "java")) {
                tests.add(dynamicTest(page.getFileName() + " " + tests.size(), () -> {
                    if (block.contains("public class ")) {
                        Run run = Run.of("list", "--plugin", Sources.write(folder, "Sample.java", block));
                        assertThat(run.out()).as(run.err()).contains("Sample.java");
                    } else {
                        assertRuns(block);
                    }
                }));
            }
        }
        return tests;
    }

    private static void assertRuns(String block) {
        try (JShell shell = JShell.builder().executionEngine("local").build()) {
            shell.addToClasspath(System.getProperty("java.class.path"));
            String pending = "";
            for (String line : block.lines().toList()) {
                pending += line + "\n";
                if (shell.sourceCodeAnalysis()
                        .analyzeCompletion(pending)
                        .completeness()
                        .isComplete()) {
                    assertEvaluates(shell, pending.strip());
                    pending = "";
                }
            }
            assertThat(pending).isBlank();
        }
    }

    private static void assertEvaluates(JShell shell, String code) {
        SnippetEvent result = shell.eval(code).get(0);
        assertThat(result.status()).as(code).isEqualTo(Snippet.Status.VALID);
        assertThat(result.exception()).as(code).isNull();
        Matcher comment = Pattern.compile("; +// (.*)$").matcher(code);
        if (comment.find()) {
            assertThat(result.value()).as(code).isEqualTo(comment.group(1));
        }
    }
}
