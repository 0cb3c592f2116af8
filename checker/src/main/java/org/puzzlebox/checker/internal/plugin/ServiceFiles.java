package org.puzzlebox.checker.internal.plugin;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.discovery.Preference;

/** The files that {@link ServiceLoader} reads. */
public final class ServiceFiles {
    /** The system property by which the launcher names the jars of the classpath that discovery has to look into. */
    public static final String PROVIDERS = "puzzlebox.providers";

    static final String FOLDER = "META-INF/services/";

    /** The files by which a jar takes part in discovery. */
    private static final Set<String> OURS = Set.of(name(Puzzle.class), name(Solver.class), Preference.FILE);

    private ServiceFiles() {}

    static String name(Class<?> service) {
        return FOLDER + service.getName();
    }

    /** Returns the value for {@link #PROVIDERS} that suits this JVM. */
    public static String providers() throws IOException {
        List<String> found = new ArrayList<>();
        for (String entry : Splitter.on(File.pathSeparatorChar).split(System.getProperty("java.class.path"))) {
            try (URLClassLoader jar = ChildFirstClassLoader.alone(List.of(entry))) {
                if (OURS.stream().anyMatch(file -> jar.findResource(file) != null)) {
                    found.add(entry);
                }
            }
        }
        return String.join(File.pathSeparator, found);
    }

    /** Returns the classpath as discovery is to see it. Opening every library would take a third of a short run. */
    static ClassLoader onClasspath(ClassLoader classpath) {
        String jars = System.getProperty(PROVIDERS, "");
        return jars.isEmpty()
                ? classpath
                : of(ChildFirstClassLoader.alone(List.of(jars.split(File.pathSeparator, -1))), classpath);
    }

    /** Returns a view of a loader in which only another's files say what puzzles and solvers there are. */
    static ClassLoader of(ClassLoader services, ClassLoader classes) {
        return new ClassLoader(classes) {
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return (OURS.contains(name) ? services : classes).getResources(name);
            }
        };
    }

    static void write(Path root, String service, List<String> providers) throws IOException {
        Files.write(Files.createDirectories(root.resolve(FOLDER)).resolve(service), providers);
    }
}
