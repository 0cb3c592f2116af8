package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher's script against JDKs that only say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private void script(String name, String body) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, "#!/bin/sh\n" + body).toFile().setExecutable(true))
                .isTrue();
    }

    /** The JDK signs any class archive that it makes, and prints its name with that of the archive that it is given. */
    private void jdk(String name) throws IOException {
        script(name + "/bin/java", """
                for word do
                  case $word in
                    -XX:ArchiveClassesAtExit=*) echo NAME >"${word#*=}" ;;
                    *.jars) echo >"$word" ;;
                    -XX:SharedArchiveFile=*) echo "NAME with the archive of $(cat "${word#*=}")" ;;
                  esac
                done""".replace("NAME", name));
    }

    @BeforeEach
    void installAsOnMacOs() throws IOException {
        script("box/bin/puzzlebox", Files.readString(Path.of("src/dist/bin/puzzlebox")));
        Files.createDirectories(folder.resolve("box/lib"));
        script("usr/libexec/java_home", "[ -n \"$CHOSEN\" ] && echo \"$PWD/$CHOSEN\"");
        script("usr/bin/java", "exec \"$PWD/$CHOSEN/bin/java\" \"$@\"");
        jdk("old");
        jdk("new");
    }

    private String launch(String chosen) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "box/bin/puzzlebox", "list")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        folder.resolve("usr/bin") + ":" + System.getenv("PATH"),
                        "PUZZLEBOX_CACHE",
                        "cache",
                        "CHOSEN",
                        chosen));
        return new String(builder.start().getInputStream().readAllBytes(), UTF_8).strip();
    }

    @Test
    void theClassArchiveFollowsTheJdkBehindAStub() throws IOException {
        for (String jdk : List.of("old", "new", "old")) {
            assertThat(launch(jdk)).isEqualTo(jdk + " with the archive of " + jdk);
        }
    }

    @Test
    void aStubWithNoJdkBehindItIsNoJava() throws IOException {
        assertThat(launch("")).startsWith("puzzlebox needs Java 17 or later");
    }
}
