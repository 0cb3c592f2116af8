package org.puzzlebox.checker.internal.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.puzzlebox.UsageException;

/** Jars load as they would in a plain Java program. */
class BinaryPluginTest extends PluginFixture {
    private Path solverJar(String name, String body) throws IOException {
        return jar(name, List.of(), "Mine.java", solver("Mine", body, ""), SERVICE, "Mine");
    }

    @Test
    void twoVersionsOfOneClassBothLoad() throws IOException {
        assertThat(answers(plugins("double", solverJar("wow!/v1.jar", "return 1;"), solverJar("v2.jar", "return 2;"))))
                .isEqualTo(Map.of("mine", "1", "mine@v2", "2"));
    }

    @Test
    void aPlugInFindsItsOwnProvidersAndItsOwnCopyOfALibraryButNotItself() throws IOException {
        String body = """
                java.util.ServiceLoader.load(Runnable.class).findFirst().get().run();
                com.google.common.base.Ascii.onlyInMine();
                return (int) java.util.ServiceLoader.load(Solver.class).stream().filter(each -> each.type() == Mine.class).count();""";
        Path jar = jar(
                "own.jar",
                List.of(),
                "Mine.java",
                solver("Mine", body, ""),
                SERVICE,
                "Mine",
                "Part.java",
                "public class Part implements Runnable { public void run() {} }",
                "META-INF/services/java.lang.Runnable",
                "Part",
                "Ascii.java",
                "package com.google.common.base; public class Ascii { public static void onlyInMine() {} }");
        assertThat(answers(plugins("double", jar))).isEqualTo(Map.of("mine", "0"));
    }

    @Test
    void aJarThatIsOnlyALibraryIsWelcomeButOneThatLacksItsServiceFileIsTold() throws IOException {
        Path library = jar("library.jar", List.of(), "Base.java", solver("Base", "return 2;", ""));
        Path user = jar(
                "user.jar",
                List.of("-cp", library + File.pathSeparator + System.getProperty("java.class.path")),
                "Mine.java",
                solver("Mine", "return new Base().solve(board);", ""),
                SERVICE,
                "Mine");
        PluginSet together = plugins("double", user, library);
        assertThat(answers(together)).isEqualTo(Map.of("mine", "2"));
        assertThat(together.failures()).isEmpty();
        assertThatThrownBy(() -> plugins("double", library).requireUsable(warnings::add))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("Add " + SERVICE + " with the line Base");
    }

    @Test
    void aModularJarNeedsOnlyItsProvides() throws IOException {
        // A stand-in for the interface lets the descriptor compile without our module path.
        Path api = jar(
                "api.jar",
                List.of(),
                "module-info.java",
                "module api { exports org.puzzlebox; }",
                "Solver.java",
                "package org.puzzlebox; public interface Solver {}");
        Path modular = jar(
                "modular.jar",
                List.of("-p", api.toString()),
                "module-info.java",
                "module mine { requires api; provides org.puzzlebox.Solver with my.Mine; }",
                "Mine.java",
                "package my; public class Mine implements org.puzzlebox.Solver {}");
        Path real = jar("real.jar", List.of(), "Mine.java", "package my;" + solver("Mine", "return 2;", ""));
        try (var from = FileSystems.newFileSystem(modular);
                var to = FileSystems.newFileSystem(real)) {
            Files.copy(from.getPath("module-info.class"), to.getPath("module-info.class"));
        }
        assertThat(answers(plugins("double", real))).isEqualTo(Map.of("mine", "2"));
    }
}
