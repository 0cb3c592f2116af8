package org.puzzlebox.cli.internal;

import static com.google.common.base.Strings.nullToEmpty;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Markdown of the README, or of a page in {@code docs}. */
record ManualPage(Path file, String text) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private static final Pattern BLOCK = Pattern.compile("(?ms)^(?:<!-- ([^\n]*) -->\n+)?```(\\w*)\n(.*?)^```");
    private static final Pattern LINK = Pattern.compile("\\]\\((?!\\w+:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    /**
     * A fenced block.
     *
     * @param place its page and line
     * @param remark the HTML comment above it, which readers don't see
     */
    record Block(String place, String remark, String language, String text) {
        /** Returns the rest of the remark, if it starts with these words. */
        Optional<String> remarkAfter(String words) {
            return remark.startsWith(words) ? Optional.of(remark.substring(words.length())) : Optional.empty();
        }
    }

    static ManualPage read(Path file) throws IOException {
        return new ManualPage(file, Files.readString(file));
    }

    /** Returns all pages, or those whose names match the system property {@code manual.pages}. */
    static List<ManualPage> all() throws IOException {
        Pattern wanted = Pattern.compile(System.getProperty("manual.pages", ""));
        List<ManualPage> pages = new ArrayList<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path file : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".md") && wanted.matcher(name).find()) {
                    pages.add(read(file));
                }
            }
        }
        return pages;
    }

    List<Block> blocks() {
        return BLOCK.matcher(text)
                .results()
                .map(block -> new Block(
                        file.getFileName() + ":"
                                + text.substring(0, block.start(3)).lines().count(),
                        nullToEmpty(block.group(1)),
                        block.group(2),
                        block.group(3)))
                .toList();
    }

    /** Returns the targets of the links that stay within the project. */
    List<String> links() {
        return inProse(LINK).toList();
    }

    /** Returns the names by which links reach the headings. */
    List<String> anchors() {
        return inProse(HEADING)
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private Stream<String> inProse(Pattern pattern) {
        return pattern.matcher(BLOCK.matcher(text).replaceAll("")).results().map(found -> found.group(1));
    }
}
