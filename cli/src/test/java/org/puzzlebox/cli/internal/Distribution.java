package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** The zip that this build made. */
final class Distribution {
    private Distribution() {}

    /** Makes {@code home} the zip's top folder. */
    static void unpack(Path home) throws IOException {
        try (var zip = FileSystems.newFileSystem(Path.of(System.getProperty("puzzlebox.zip")));
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path target =
                        home.resolve(entry.subpath(1, entry.getNameCount()).toString());
                Files.createDirectories(target.getParent());
                Files.copy(entry, target).toFile().setExecutable(true);
            }
        }
    }

    /** Returns a shell that has this JDK, and none of the settings by which a developer steers the launcher. */
    static ProcessBuilder shell(Path folder, String script) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
        builder.environment()
                .keySet()
                .removeAll(Set.of("CLASSPATH", "JAVA_OPTS", "JAVA_TOOL_OPTIONS", "PUZZLEBOX_PLUGINS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }
}
