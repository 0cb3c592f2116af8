package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.checker.internal.process.ProcessTree;

/** Uses the zip as a user would: unpacked elsewhere, and through its launcher. */
@DisabledOnOs(OS.WINDOWS)
@Execution(ExecutionMode.CONCURRENT)
class DistributionIT {
    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void unpack() throws IOException {
        home = folder.resolve("my tools");
        Distribution.unpack(home);
        Files.createSymbolicLink(folder.resolve("pb"), folder.relativize(home.resolve("bin/puzzlebox")));
    }

    private ProcessBuilder shell(String script) {
        ProcessBuilder builder = Distribution.shell(folder, script);
        builder.environment().putAll(Map.of("PUZZLEBOX_CACHE", "", "LC_ALL", "C"));
        // These JVMs end before the optimising compiler could pay for itself.
        builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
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
    void noCommandShowsTheIncubatorNotice() throws Exception {
        assertThat(run("""
                ./pb list; ./pb generate sudoku | ./pb solve sudoku-valid; ./pb check sudoku --cases 3 --solver lanes
                echo RR R >sudoku; ./pb solve zuma sudoku; ./pb solve sudoku --help
                ./pb generate sudoku | ./pb solve --solver bands sudoku""").err()).doesNotContain("incubator");
        assertThat(run("./pb generate sudoku | ./pb solve --format line sudoku").err())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "_JAVA_OPTIONS=-XX:+UseG1GC",
                "vector=nonsense flags=nonsense archive=nonsense",
                "JAVA_OPTS=@options",
                "JAVA_OPTS='-XX:+IgnoreUnrecognizedVMOptions -XX:AOTCache=none.aot'"
            })
    void theLauncherGivesWayToItsSurroundings(String variables) throws Exception {
        Files.writeString(folder.resolve("options"), "-XX:+UseParallelGC");
        assertThat(run("PUZZLEBOX_CACHE=cache " + variables + " ./pb solve zuma --board 'RR R'")
                        .out())
                .isEqualTo("1\n");
    }

    @Test
    void aClassArchiveThatIsCutShortIsMadeAgain() throws Exception {
        String solve = "./pb solve zuma --board 'RR R'; ";
        assertThat(run("export PUZZLEBOX_CACHE=cache; " + solve
                        + "for a in cache/*.jsa; do head -c 99999 \"$a\" >cut; mv -f cut \"$a\"; done; " + solve))
                .isEqualTo(new Run(0, "1\n1\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xms1g", "-Xmx256m -Dtable=$PWD/tables/t.txt"})
    void childrenWorkUnderTheUsersOptions(String options) throws Exception {
        Sources.write(folder, "tables/t.txt", "1");
        Sources.write(folder, "Twice.java", Sources.twice("""
                Reads { static { if (!new java.io.File(System.getProperty("table", ".")).exists()) throw new Error("no table"); } }"""));
        Run run = run("export JAVA_OPTS=\"" + options
                + "\"; ./pb bench twice --plugin Twice.java --timeout 1h --jmh '-f 1 -i 1'");
        assertThat(run.out()).as(run.err()).contains("fastest");
    }

    @Test
    void aRaceLeavesItsSolversTheDefaultCompiler() throws Exception {
        Sources.write(folder, "Twice.java", Sources.twice("""
                Looks { static { if (java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains("Tier4")) throw new Error("tuned"); } }"""));
        Run run = run("./pb bench twice --plugin Twice.java --timeout 1h --jmh '-f 1 -i 1'");
        assertThat(run.out()).as(run.err()).contains("fastest");
    }

    @Test
    void aFolderLoadsWhileEveryThreadOfTheCommonPoolWaitsForATool() throws Exception {
        LanguagesTest.need("python3");
        for (int i = 0; i < 8; i++) {
            Sources.write(folder, "class/s" + i + ".py", "def findMinStep(board, hand):\n  return " + i);
        }
        Run run = run("JAVA_OPTS=-Djava.util.concurrent.ForkJoinPool.common.parallelism=2"
                + " ./pb solve zuma --plugin class --solver s7 --board 'RR R'");
        assertThat(List.of(run.out(), run.err())).containsExactly("7\n", "");
    }

    @Test
    void aChildThatCannotStartIsOurError() throws Exception {
        Run run = run("JAVA_OPTS=-javaagent:" + onlyOnce() + " ./pb check zuma --format json");
        assertThat(run.err()).contains("Can't start a JVM");
        assertThat(List.of(run.out(), run.status())).containsExactly("", 2);
    }

    /** Returns an agent that lets the first JVM start, and no other. */
    private Path onlyOnce() throws IOException {
        Path jar = Sources.jar(
                folder.resolve("agent.jar"),
                "",
                "Once.java",
                "public class Once { public static void premain(String s) { if (System.getProperty(\"puzzlebox.command\") == null) System.exit(9); } }");
        try (var zip = FileSystems.newFileSystem(jar)) {
            Files.writeString(zip.getPath("META-INF/MANIFEST.MF"), "Premain-Class: Once\n");
        }
        return jar;
    }

    @Test
    @Timeout(1200)
    void childrenEndWithAKilledParentAndALaterRunClearsItsFolders() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Sources.write(folder, "Solution.java", Sources.findMinStep("""
                try { new ProcessBuilder("sleep", "9999").start().waitFor(); } catch (Exception e) {} return 0;"""));
        String options = "export JAVA_OPTS=-Djava.io.tmpdir=tmp; exec ./pb ";
        Process check = shell(options + "check zuma --plugin Solution.java --timeout 1h --budget 1h >log 2>&1")
                .start();
        try {
            while (check.descendants()
                    .noneMatch(process -> process.info().command().orElse("").endsWith("sleep"))) {
                assertThat(check.isAlive()).isTrue();
                Thread.sleep(50);
            }
            List<ProcessHandle> family = check.descendants().toList();
            check.destroyForcibly().waitFor();
            // An orphan that has ended may stay a zombie, which has no command.
            while (family.stream().anyMatch(process -> process.info().command().isPresent())) {
                Thread.sleep(50);
            }
        } finally {
            ProcessTree.end(check.toHandle());
        }
        assertThat(temporary).isNotEmptyDirectory();
        assertThat(run(options + "check zuma --solver bounded --board 'RR R'").status())
                .isZero();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void everyShippedSolverAnswersByAChangeOfClasspathAlone() throws Exception {
        JsonNode puzzles = run("./pb list --format json").json();
        StringBuilder script = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (JsonNode puzzle : puzzles) {
            String name = puzzle.get("puzzle").asText();
            script.append("./pb generate " + name + " --count 1 >board\n");
            for (JsonNode solver : puzzle.get("solvers")) {
                String jar =
                        "my tools/solvers/" + name + "-" + solver.get("name").asText() + ".jar";
                assertThat(folder.resolve(jar)).exists();
                if (solver.get("status").asText().equals("ready")) {
                    script.append("CLASSPATH='" + jar + "' ./pb solve " + name + " board --format json\n");
                    expected.add(solver.get("name").asText());
                }
            }
        }
        assertThat(run(script.toString())
                        .out()
                        .lines()
                        .map(line -> line.replaceFirst(".*\"solver\":\"([\\w-]+).*", "$1")))
                .containsExactlyElementsOf(expected);
        assertThat(run("cp 'my tools/solvers/zuma-plain.jar' 'my tools/plugins'; ./pb list")
                        .out())
                .containsPattern("plain .* default: chosen by puzzlebox.properties in .*plugins/zuma-plain.jar");
        assertThat(run("CLASSPATH='\"my tools/solvers/*.jar\"' ./pb solve zuma --board 'RR R' --format json")
                        .out())
                .contains("bounded");
        assertThat(home.resolve("THIRD-PARTY.txt"))
                .content(UTF_8)
                .contains("jmh-core", "guava")
                .doesNotContain("junit");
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
    @Timeout(1200)
    void aBenchmarkThatIsStoppedKeepsItsRowsAndLeavesNoProcess() throws Exception {
        Sources.write(folder, "Twice.java", Sources.twice("Only {}"));
        Path log = Files.createFile(folder.resolve("log"));
        Process bench = shell(
                        "exec ./pb bench twice --plugin Twice.java --quick --timeout 1h --jmh '-f 999' --out out >log 2>&1")
                .start();
        try {
            // A fork's figures count from the end of its round, which has passed once a second fork has ended too.
            while (bench.isAlive()
                    && !(finishedForks(log) >= 2
                            && bench.descendants().findAny().isPresent())) {
                Thread.sleep(50);
            }
            List<ProcessHandle> children = bench.descendants().toList();
            bench.destroy();
            bench.waitFor();
            for (ProcessHandle child : children) {
                while (child.info().command().isPresent()) {
                    Thread.sleep(50);
                }
            }
        } finally {
            ProcessTree.end(bench.toHandle());
        }
        assertThat(log).content(UTF_8).contains("Stopped after").containsPattern("(?i)only .* fastest");
        assertThat(folder.resolve("out/run.json")).content().contains("\"complete\" : false");
    }

    private static long finishedForks(Path log) throws IOException {
        return new String(Files.readAllBytes(log), UTF_8)
                .lines()
                .filter(line -> line.startsWith("# Run complete"))
                .count();
    }

    @Test
    void theRepositoryHasEveryModuleWithItsSourcesAndJavadoc() throws Exception {
        String version = System.getProperty("puzzlebox.version");
        Path group = home.resolve("repository/org/puzzlebox");
        assertThat(group.resolve("puzzlebox/%1$s/puzzlebox-%1$s.pom".formatted(version)))
                .exists();
        for (String module : List.of("core-api", "checker", "candy-crush", "zuma", "sudoku", "benchmarks", "cli")) {
            String name = module + "-" + version;
            Path artifacts = group.resolve(module).resolve(version);
            assertThat(artifacts.resolve(name + ".jar")).hasSameBinaryContentAs(home.resolve("lib/" + name + ".jar"));
            for (String ending : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
                assertThat(artifacts.resolve(name + ending + ".sha1"))
                        .content()
                        .startsWith(sha1(artifacts.resolve(name + ending)));
            }
        }
        for (String example : List.of("games", "library", "queens", "solver")) {
            assertThat(home.resolve("examples/" + example + "/pom.xml"))
                    .content()
                    .contains("<puzzlebox.version>" + version + "<");
            assertThat(home.resolve("examples/" + example + "/target")).doesNotExist();
        }
    }

    private static String sha1(Path file) throws IOException, NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(Files.readAllBytes(file)));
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
