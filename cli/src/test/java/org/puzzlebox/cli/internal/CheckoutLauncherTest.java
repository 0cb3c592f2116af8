package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The script at the root of a checkout, with stand-ins for Maven and for what it builds. */
@DisabledOnOs(OS.WINDOWS)
class CheckoutLauncherTest {
    private static final String MAVEN = """
            echo built >>builds
            bin=cli/target/puzzlebox-1/puzzlebox-1/bin
            mkdir -p solvers $bin && echo 'echo ran "$@"' >$bin/puzzlebox && chmod +x $bin/puzzlebox
            touch cli/target/puzzlebox-1.zip""";

    @TempDir
    Path root;

    @BeforeEach
    void checkOut() throws IOException {
        Files.copy(Path.of("../puzzlebox"), root.resolve("puzzlebox"));
        for (String file : List.of("pom.xml", "cli/pom.xml", "cli/src/main/a", "cli/src/dist/a")) {
            Sources.write(root, file, "");
        }
        // In Git Bash, ln can't make a link to something that is not there. No test need wait.
        for (Path tool : List.of(
                Sources.write(root, "tools/mvn", MAVEN),
                Sources.write(root, "tools/ln", "exit 1"),
                Sources.write(root, "tools/sleep", "exit 0"))) {
            assertThat(tool.toFile().setExecutable(true)).isTrue();
        }
    }

    private Run run(String script) throws Exception {
        return Run.of(new ProcessBuilder("sh", "-c", "PATH=$PWD/tools:$PATH; mkdir target; " + script)
                .directory(root.toFile()));
    }

    @Test
    void itBuildsOnceAndTheLockOfAKilledBuildIsNoObstacle() throws Exception {
        Run run = run("sh -c 'echo $$' >target/build.lock; sh puzzlebox a; sh puzzlebox b");
        assertThat(run.out()).as(run.err()).isEqualTo("ran a\nran b\n");
        assertThat(root.resolve("builds")).hasContent("built");
        assertThat(root.resolve("target/build.lock")).doesNotExist();
    }

    @Test
    void itSaysWhomItWaitsFor() throws Exception {
        Run run = run("""
                echo $$ >target/build.lock
                sh puzzlebox a 2>&1 | { read -r said; echo "$said"; mvn; rm target/build.lock; cat; }""");
        assertThat(run.out()).matches("Waiting for process \\d+ .*build.lock.\nran a\n");
        assertThat(root.resolve("builds")).hasContent("built");
    }
}
