package org.puzzlebox.checker.internal.process;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs as a shell does. */
public final class Executables {
    private Executables() {}

    /** Returns the program that a shell would run for a word, in a folder. */
    public static Optional<Path> find(String word, Path folder) {
        Stream<Path> places = word.contains("/") || word.contains(File.separator)
                ? Stream.of(folder)
                : Splitter.on(File.pathSeparatorChar)
                        .omitEmptyStrings()
                        .splitToStream(Strings.nullToEmpty(System.getenv("PATH")))
                        .map(Path::of);
        return places.flatMap(place -> Stream.of(word, word + ".exe").map(place::resolve))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(Path::toAbsolutePath)
                .findFirst();
    }
}
