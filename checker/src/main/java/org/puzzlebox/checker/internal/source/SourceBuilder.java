package org.puzzlebox.checker.internal.source;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds the solvers of a source file, or of the code in someone's notes. */
public final class SourceBuilder {
    private static final ImmutableList<String> NOTES = ImmutableList.of(".md", ".markdown", ".txt");

    private SourceBuilder() {}

    /** Returns whether a file's name says that it is prose, which may have code in it. */
    public static boolean isNotes(Path file) {
        return NOTES.stream().anyMatch(Ascii.toLowerCase(file.toString())::endsWith);
    }

    /** Returns what the file holds, which may be nothing, or throws {@link BuildException}. */
    public static List<Build> build(SourceCode code) throws IOException {
        Language language = Languages.of(code.file()).orElse(null);
        if (language == null) {
            return fromBlocks(code);
        }
        try {
            return language.build(code);
        } catch (BuildException asCode) {
            return asNotes(code).orElseThrow(() -> asCode);
        }
    }

    /** People paste a problem's words around their code, and save that as a source file. */
    private static Optional<List<Build>> asNotes(SourceCode code) throws IOException {
        if (CodeBlocks.of(code.text()).stream()
                .anyMatch(block -> block.strip().equals(code.text().strip()))) {
            return Optional.empty();
        }
        try {
            return Optional.of(fromBlocks(code)).filter(builds -> !builds.isEmpty());
        } catch (BuildException inABlock) {
            if (CodeBlocks.hasFences(code.text())) {
                throw inABlock;
            }
            return Optional.empty();
        }
    }

    private static List<Build> fromBlocks(SourceCode code) throws IOException {
        List<Build> builds = new ArrayList<>();
        for (String block : CodeBlocks.of(code.text())) {
            SourceCode piece = code.withText(block);
            Optional<Language> language = piece.languageOfDefinition();
            if (language.isPresent()) {
                builds.addAll(language.get().build(piece));
            }
        }
        return builds;
    }
}
