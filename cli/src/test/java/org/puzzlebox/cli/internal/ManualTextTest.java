package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.cli.internal.ManualPage.Block;

/**
 * Holds the manual's source code and links to the product. {@link ManualExamples} does the same for its commands.
 *
 * <p>A block below {@code <!-- from PATH -->} is an excerpt of that file, in which {@code // ...} marks a gap. Any other
 * {@code java} block is a whole file. If it has a {@code main} method, that must print what the comments after its calls
 * of {@code println} say. Otherwise it must load as a plug-in.
 */
class ManualTextTest {
    private static final Pattern CLASS = Pattern.compile("(?m)^(?:\\w+ )*class (\\w+)");
    private static final Pattern PRINTED = Pattern.compile("(?m)println\\(.*; +// (.*)$");

    @TestFactory
    List<DynamicTest> sourceCodeWorksAsItIsPrinted(@TempDir Path folder) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (ManualPage page : ManualPage.all()) {
            for (Block block : page.blocks()) {
                Optional<String> original = block.remarkAfter("from ");
                if (original.isPresent()) {
                    tests.add(dynamicTest(block.place(), () -> assertIsExcerpt(block, original.get())));
                } else if (block.language().equals("java")) {
                    tests.add(dynamicTest(
                            block.place(), () -> assertWorks(block, Files.createTempDirectory(folder, "sample"))));
                }
            }
        }
        return tests;
    }

    private static void assertIsExcerpt(Block block, String original) throws IOException {
        CharMatcher blanks = CharMatcher.whitespace();
        assertThat(blanks.collapseFrom(Files.readString(ManualPage.ROOT.resolve(original)), ' '))
                .as("%s, as %s quotes it", original, block.place())
                .containsSubsequence(Splitter.on("// ...")
                        .trimResults()
                        .omitEmptyStrings()
                        .split(blanks.collapseFrom(block.text(), ' ')));
    }

    private static void assertWorks(Block block, Path folder) throws Exception {
        Matcher name = CLASS.matcher(block.text());
        assertThat(name.find()).as("%s is a whole file", block.place()).isTrue();
        Path file = Sources.write(folder, name.group(1) + ".java", block.text());
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-encoding", "UTF-8", file.toString());
        assertThat(status).as("%s%n%s", block.place(), errors.toString(UTF_8)).isZero();
        if (block.text().contains(" void main(")) {
            assertThat(outputOfMain(folder, name.group(1)).lines())
                    .as(block.place())
                    .containsExactlyElementsOf(PRINTED.matcher(block.text())
                            .results()
                            .map(comment -> comment.group(1))
                            .toList());
        } else {
            Run run = Run.of("list", "--plugin", file);
            assertThat(run.out()).as("%s%n%s", block.place(), run.err()).contains(name.group(1) + ".java");
        }
    }

    private static String outputOfMain(Path classes, String name) throws Exception {
        PrintStream standard = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        URL[] path = {classes.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ManualTextTest.class.getClassLoader())) {
            System.setOut(new PrintStream(output, true, UTF_8));
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(standard);
        }
        return output.toString(UTF_8);
    }

    @TestFactory
    List<DynamicTest> linksLeadSomewhere() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (ManualPage page : ManualPage.all()) {
            for (String link : page.links()) {
                tests.add(dynamicTest(page.file().getFileName() + " " + link, () -> assertLeadsSomewhere(page, link)));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static void assertLeadsSomewhere(ManualPage page, String link) throws IOException {
        List<String> parts = Splitter.on('#').splitToList(link);
        Path target = parts.get(0).isEmpty() ? page.file() : page.file().resolveSibling(parts.get(0));
        assertThat(target).as("%s in %s", link, page.file()).exists();
        if (parts.size() > 1) {
            assertThat(ManualPage.read(target).anchors())
                    .as("%s in %s", link, page.file())
                    .contains(parts.get(1));
        }
    }
}
