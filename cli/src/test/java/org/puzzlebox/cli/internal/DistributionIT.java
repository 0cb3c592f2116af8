package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.checker.internal.ChildJvm;

/** Uses the zip as a user would: unpacked elsewhere, and through its launcher. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void unpack() throws IOException {
        home = folder.resolve("my tools");
        try (var zip = FileSystems.newFileSystem(Path.of(System.getProperty("puzzlebox.zip")));
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path target =
                        home.resolve(entry.subpath(1, entry.getNameCount()).toString());
                Files.createDirectories(target.getParent());
                Files.copy(entry, target).toFile().setExecutable(true);
            }
        }
        Files.createSymbolicLink(folder.resolve("pb"), folder.relativize(home.resolve("bin/puzzlebox")));
    }

    private ProcessBuilder shell(String script) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
        builder.environment()
                .keySet()
                .removeAll(Set.of("CLASSPATH", "JAVA_OPTS", "JAVA_TOOL_OPTIONS", "PUZZLEBOX_PLUGINS"));
        builder.environment()
                .putAll(Map.of("JAVA_HOME", System.getProperty("java.home"), "PUZZLEBOX_CACHE", "", "LC_ALL", "C"));
        return builder;
    }

    private Run run(String script) throws Exception {
        return Run.of(shell(script));
    }

    @Test
    void answersThroughASymlinkWithAndWithoutItsClassArchive() throws Exception {
        String solve = "./pb solve zuma \"$(printf 'caf\\303\\251 1.txt')\"; ";
        Run run = run("echo RR R > \"$(printf 'caf\\303\\251 1.txt')\"; " + solve + "export PUZZLEBOX_CACHE=cache; "
                + solve + solve + "rm caf*");
        assertThat(run).isEqualTo(new Run(0, "1\n1\n1\n", ""));
        assertThat(folder.resolve("cache")).isDirectoryContaining("glob:**.jsa");
    }

    @Test
    void onlySolvingSudokuPrintsTheIncubatorNotice() throws Exception {
        assertThat(
                        run("./pb list; ./pb generate sudoku | ./pb solve sudoku-valid; ./pb check sudoku --cases 3 --solver bands")
                                .err())
                .isEmpty();
        assertThat(run("./pb generate sudoku | ./pb solve sudoku").err()).contains("incubator");
    }

    @Test
    void aJarTakesOverByBeingThereAndTakingItAwayUndoesThat() throws Exception {
        Path source = Sources.write(
                folder,
                "mine/Mine.java",
                Sources.zumaSolver("mine", "System.out.println(7); return right.solve(board);"));
        Sources.write(folder, "mine/META-INF/services/org.puzzlebox.Solver", "Mine\nMissing\n");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        String solve = "./pb solve zuma --board 'RR R' --format json";

        Run run = run("\"$JAVA_HOME/bin/jar\" cf mine.jar -C mine .; CLASSPATH=mine.jar " + solve
                + "; mv mine.jar 'my tools/plugins'; " + solve + "; rm 'my tools/plugins/mine.jar'; " + solve);

        assertThat(run.out().lines().map(line -> line.replaceFirst(".*\"solver\":\"(\\w+).*", "$1")))
                .containsExactly("mine", "mine", "bounded");
        assertThat(run.err()).containsPattern("Can't load Missing from .*mine.jar: there is no such class");
    }

    @Test
    void aPuzzlesJarCanBeTakenAway() throws Exception {
        assertThat(run("rm 'my tools'/lib/zuma-*.jar; ./pb list").out())
                .contains("sudoku")
                .doesNotContain("zuma");
        assertThat(run("./pb bench zuma").err()).startsWith("No puzzle \"zuma\"");
        assertThat(run("./pb solve candy-crush --board '[[1,1,1]]'")).isEqualTo(new Run(0, "[[0,0,0]]\n", ""));
    }

    @Test
    void aSolverThatExitsIsNoSuccess() throws Exception {
        Sources.write(folder, "Solution.java", Sources.findMinStep("System.exit(0); return 0;"));
        Run run = run("./pb solve zuma --board 'RR R' --plugin Solution.java");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("System.exit");
    }

    @Test
    void aClosedPipeEndsAnEndlessRunQuietly() throws Exception {
        assertThat(run("./pb generate zuma --count 999999999999 | ./pb solve zuma | head -n 1")
                        .err())
                .isEmpty();
    }

    @Test
    @Timeout(300)
    void aBenchmarkThatIsStoppedKeepsItsRowsAndLeavesNoProcess() throws Exception {
        Process bench =
                shell("exec ./pb bench candy-crush --quick --out out >log 2>&1").start();
        try {
            while (bench.isAlive()
                    && !(Files.exists(folder.resolve("out/report.html"))
                            && bench.descendants().count() >= 2)) {
                Thread.sleep(50);
            }
            List<ProcessHandle> children = bench.descendants().toList();
            bench.destroy();
            bench.waitFor();
            for (ProcessHandle child : children) {
                child.onExit().get(1, TimeUnit.MINUTES);
            }
        } finally {
            ChildJvm.end(bench);
        }
        assertThat(folder.resolve("log")).content().contains("Stopped after").containsPattern("bitboard .* fastest");
        assertThat(folder.resolve("out/run.json")).content().contains("\"complete\" : false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-crush", "zuma", "sudoku"})
    void theModulePathOffersWhatTheClasspathDoes(String module) throws IOException {
        Path jar;
        try (var jars = Files.newDirectoryStream(home.resolve("lib"), module + "-*.jar")) {
            jar = Iterables.getOnlyElement(jars);
        }
        try (var files = FileSystems.newFileSystem(jar)) {
            assertThat(Iterables.getOnlyElement(ModuleFinder.of(jar).findAll())
                            .descriptor()
                            .provides())
                    .hasSize(2)
                    .allSatisfy(service -> assertThat(service.providers())
                            .containsExactlyInAnyOrderElementsOf(
                                    Files.readAllLines(files.getPath("META-INF/services", service.service()))));
        }
    }
}
