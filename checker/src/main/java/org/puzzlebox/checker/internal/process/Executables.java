package org.puzzlebox.checker.internal.process;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs as a shell does. */
public final class Executables {
    private static final Splitter LIST =
            Splitter.on(File.pathSeparatorChar).trimResults(CharMatcher.is('"')).omitEmptyStrings();

    private Executables() {}

    /** Returns the program that a shell would run for a word, in a folder. */
    public static Optional<Path> find(String word, Path folder) {
        return find(
                word,
                folder,
                Strings.nullToEmpty(System.getenv("PATH")),
                Strings.nullToEmpty(System.getenv("PATHEXT")));
    }

    /** Takes lists of folders and of endings. Only Windows has the latter, and can't start a script that has none. */
    static Optional<Path> find(String word, Path folder, String path, String endings) {
        Stream<File> places = word.contains("/") || word.contains(File.separator)
                ? Stream.of(
                        new File(word).isAbsolute()
                                ? new File(word)
                                : new File(folder.toAbsolutePath().toFile(), word))
                : LIST.splitToStream(path).map(place -> new File(place, word));
        return places.flatMap(file -> Stream.concat(
                        LIST.splitToStream(endings).map(ending -> new File(file + Ascii.toLowerCase(ending))),
                        Stream.of(file)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst();
    }
}
