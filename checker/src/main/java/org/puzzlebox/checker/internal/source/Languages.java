package org.puzzlebox.checker.internal.source;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.Optional;

/** The languages that there are. */
public final class Languages {
    /** Code in notes is taken for the first whose {@linkplain Language#definition definition} it has. */
    static final ImmutableList<Language> ALL = ImmutableList.of(new Python(), new Cpp(), new JavaScript(), new Java());

    private Languages() {}

    /** Returns the language that a file's name shows. */
    public static Optional<Language> of(Path file) {
        String name = Ascii.toLowerCase(file.toString());
        return ALL.stream()
                .filter(language -> language.endings().stream().anyMatch(name::endsWith))
                .findFirst();
    }
}
