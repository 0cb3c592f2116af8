package org.puzzlebox.cli.internal;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlebox.cli.internal.ManualPage.Block;

/**
 * Runs the commands of the manual's {@code console} blocks, in order, as someone would who has only the zip.
 * {@link ShownCommand} says what they have to print.
 *
 * <p>This takes minutes, so {@code mvn verify} does it only if {@code PUZZLEBOX_MANUAL} is set. With {@code all}, every
 * command runs. With {@code quick}, a block ends at its first command that times solvers.
 *
 * <p>A block below {@code <!-- save as NAME -->} is written to that file, for the commands that follow. In a block below
 * {@code <!-- varies -->}, each command is held only to its first line and its exit status.
 */
@EnabledIfEnvironmentVariable(named = "PUZZLEBOX_MANUAL", matches = "quick|all")
class ManualExamples {
    private static final boolean QUICK = "quick".equals(System.getenv("PUZZLEBOX_MANUAL"));

    @TempDir
    Path folder;

    private final List<Path> links = new ArrayList<>();
    private Path home;

    @BeforeEach
    void unpack() throws IOException {
        home = folder.toRealPath().resolve("puzzlebox");
        Distribution.unpack(home);
        // benchmarks.jar is the one thing in the manual that only a checkout has.
        links.add(Files.createSymbolicLink(home.resolve("benchmarks"), ManualPage.ROOT.resolve("benchmarks")));
        Path downloads = Path.of(System.getProperty("puzzlebox.localRepository"));
        linkAllBut(Path.of("org", "puzzlebox"), downloads, folder.resolve("m2"));
    }

    /** JUnit would warn about each link that it finds in its folder. */
    @AfterEach
    void unlink() throws IOException {
        for (Path link : links) {
            Files.delete(link);
        }
    }

    /** Shares Maven's downloads, but no earlier build of puzzlebox, which Maven would take instead of the zip's. */
    private void linkAllBut(Path unwanted, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (var entries = Files.newDirectoryStream(from)) {
            for (Path entry : entries) {
                Path name = entry.getFileName();
                if (!unwanted.startsWith(name)) {
                    links.add(Files.createSymbolicLink(to.resolve(name), entry));
                } else if (unwanted.getNameCount() > 1) {
                    linkAllBut(name.relativize(unwanted), entry, to.resolve(name));
                }
            }
        }
    }

    @TestFactory
    List<DynamicTest> commandsPrintWhatIsShown() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (ManualPage page : ManualPage.all()) {
            for (Block block : page.blocks()) {
                Optional<String> name = block.remarkAfter("save as ");
                if (name.isPresent()) {
                    tests.add(dynamicTest(block.place(), () -> Sources.write(home, name.get(), block.text())));
                } else if (block.language().equals("console")) {
                    ShownCommand.parse(block.text()).stream()
                            .takeWhile(shown -> !(QUICK && shown.measures()))
                            .map(shown -> block.remark().equals("varies") ? shown.withFirstLineOnly() : shown)
                            .forEach(shown -> tests.add(dynamicTest(
                                    block.place() + " " + shown.command(),
                                    () -> shown.assertMatches(run(shown.command())))));
                }
            }
        }
        return tests;
    }

    private Run run(String command) throws Exception {
        ProcessBuilder shell = Distribution.shell(home, command);
        shell.environment().put("PUZZLEBOX_CACHE", folder.resolve("cache").toString());
        shell.environment().merge("MAVEN_OPTS", " -Dmaven.repo.local=" + folder.resolve("m2"), String::concat);
        Run run = Run.of(shell);
        return new Run(run.status(), run.out().replace(home + "/", ""), run.err());
    }
}
