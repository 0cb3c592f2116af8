package org.puzzlebox.checker.internal.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/** The files that {@link ServiceLoader} reads. */
final class ServiceFiles {
    static final String FOLDER = "META-INF/services/";

    private ServiceFiles() {}

    static String name(Class<?> service) {
        return FOLDER + service.getName();
    }

    static void write(Path root, String service, List<String> providers) throws IOException {
        Files.write(Files.createDirectories(root.resolve(FOLDER)).resolve(service), providers);
    }
}
