package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jars load as they would in a plain Java program. */
class PluginLoadingTest {
    private static final String SERVICE = "META-INF/services/org.puzzlebox.Solver";
    private static final String RIGHT = "return right.solve(board);";

    @TempDir
    Path folder;

    private Path solver(String jar, String classpath, String body, String... more) throws IOException {
        return Sources.jar(
                folder.resolve(jar),
                classpath,
                Stream.concat(
                                Stream.of("Mine.java", Sources.zumaSolver("mine", body), SERVICE, "Mine"),
                                Stream.of(more))
                        .toArray(String[]::new));
    }

    private static Run check(Path... plugins) {
        return Run.of(Stream.concat(
                        Stream.of("check", "zuma", "--board", "RR R"),
                        Stream.of(plugins).map(plugin -> "--plugin=" + plugin))
                .toArray());
    }

    @Test
    void twoVersionsOfOneClassAreBothChecked() throws IOException {
        Run run = check(solver("wow!/v1.jar", "", RIGHT), solver("v2.jar", "", "return new Outcome.Impossible();"));
        assertThat(run.out()).contains("mine: pass", "mine@v2: wrong");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aPlugInFindsItsOwnProvidersAndItsOwnCopyOfALibrary() throws IOException {
        Path jar = solver(
                "own.jar",
                "",
                "java.util.ServiceLoader.load(Runnable.class).findFirst().get().run(); com.google.common.base.Ascii.onlyInMine();"
                        + " return Catalog.load().defaultSolver(Zuma.ID).solve(board);",
                "Part.java",
                "public class Part implements Runnable { public void run() {} }",
                "META-INF/services/java.lang.Runnable",
                "Part",
                "Ascii.java",
                "package com.google.common.base; public class Ascii { public static void onlyInMine() {} }");
        assertThat(check(jar).out()).isEqualTo("mine: pass on 1 board\n");
    }

    @Test
    void aJarThatIsOnlyALibraryIsWelcomeButOneThatLacksItsServiceFileIsTold() throws IOException {
        Path library = Sources.jar(
                folder.resolve("library.jar"),
                "",
                "Base.java",
                Sources.zumaSolver("base", RIGHT).replace("Mine", "Base"));
        Run together = check(solver("user.jar", library.toString(), "return new Base().solve(board);"), library);
        assertThat(together.out()).isEqualTo("mine: pass on 1 board\n");
        assertThat(together.status()).isZero();
        Run alone = Run.of("solve", "zuma", "--board", "RR R", "--plugin", library);
        assertThat(alone.err()).contains("Add " + SERVICE + " with the line Base");
        assertThat(List.of(alone.out(), alone.status())).containsExactly("", 2);
    }

    @Test
    void aModularJarNeedsOnlyItsProvides() throws IOException {
        // A stand-in for the interface lets the descriptor compile without our module path.
        Path api = Sources.jar(
                folder.resolve("api.jar"),
                "",
                "module-info.java",
                "module api { exports org.puzzlebox; }",
                "Solver.java",
                "package org.puzzlebox; public interface Solver {}");
        Path modular = Sources.jar(
                folder.resolve("modular.jar"),
                "-p " + api,
                "module-info.java",
                "module mine { requires api; provides org.puzzlebox.Solver with my.Mine; }",
                "Mine.java",
                "package my; public class Mine implements org.puzzlebox.Solver {}");
        Path real = Sources.jar(
                folder.resolve("real.jar"), "", "Mine.java", "package my;" + Sources.zumaSolver("mine", RIGHT));
        try (var from = FileSystems.newFileSystem(modular);
                var to = FileSystems.newFileSystem(real)) {
            Files.copy(from.getPath("module-info.class"), to.getPath("module-info.class"));
        }
        assertThat(check(real).out()).isEqualTo("mine: pass on 1 board\n");
    }

    @Test
    void helperSourcesAreReadLikeTheMainFile() throws IOException {
        Sources.write(
                folder,
                "p/Helper.java",
                "\uFEFFpackage p; class Helper { static int one() { return \"\u7956\".length(); } }");
        Path main =
                Sources.write(folder, "p/Solution.java", "package p; " + Sources.findMinStep("return Helper.one();"));
        assertThat(check(main).out()).startsWith("Solution: pass on 1 board (Java ");
    }

    @Test
    void aPuzzleOfOnesOwnPrintsArraysAsJson() throws IOException {
        Path file = Sources.write(folder, "Twice.java", Sources.twice("Plain {}"));
        assertThat(Run.of("solve", "twice", "--plugin", file, "--board", "4", "--format", "json")
                        .out())
                .endsWith("\"both\":[4,8]}\n");
    }
}
