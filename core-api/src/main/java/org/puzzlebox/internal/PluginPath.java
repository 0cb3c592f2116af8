package org.puzzlebox.internal;

import com.google.common.collect.Streams;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Where the plug-ins are, in a form that can be handed to another JVM.
 *
 * @param classpath jars and class folders, which see each other and come before the built-in solvers
 * @param sources compiled source files, each of which gets a class loader to itself
 */
public record PluginPath(List<Path> classpath, List<Source> sources) {
    /** No plug-ins. */
    public static final PluginPath NONE = new PluginPath(List.of(), List.of());

    private static final String PROPERTY = "puzzlebox.plugin.";

    /** A source file as the user named it, and the folder of its classes. */
    public record Source(String file, Path classes) {}

    /** Returns the JVM options from which {@link #inherited} rebuilds this. */
    public List<String> jvmOptions() {
        List<String> options = new ArrayList<>();
        for (int i = 0; i < classpath.size(); i++) {
            options.add("-D" + PROPERTY + "path." + i + "=" + classpath.get(i).toAbsolutePath());
        }
        for (int i = 0; i < sources.size(); i++) {
            options.add("-D" + PROPERTY + "file." + i + "=" + sources.get(i).file());
            options.add("-D" + PROPERTY + "classes." + i + "="
                    + sources.get(i).classes().toAbsolutePath());
        }
        return options;
    }

    /** Returns the plug-ins that the parent JVM handed to this one. */
    public static PluginPath inherited() {
        return new PluginPath(
                numbered("path.").map(Path::of).toList(),
                Streams.zip(numbered("file."), numbered("classes.").map(Path::of), Source::new)
                        .toList());
    }

    private static Stream<String> numbered(String key) {
        return Stream.iterate(0, i -> i + 1)
                .map(i -> System.getProperty(PROPERTY + key + i))
                .takeWhile(Objects::nonNull);
    }

    static URL url(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
