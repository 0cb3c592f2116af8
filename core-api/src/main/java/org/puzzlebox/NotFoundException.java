package org.puzzlebox;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** No puzzle, solver, workload or option has the name that was asked for. The message lists the names that exist. */
public final class NotFoundException extends UsageException {
    private static final long serialVersionUID = 1;

    /**
     * Reports an unknown name.
     *
     * @param what says what is missing, as in {@code solver "memo" for zuma}
     * @param found the names that exist
     */
    public NotFoundException(String what, Stream<String> found) {
        this("No " + what + ". Found: " + list(found) + ".");
    }

    private NotFoundException(String message) {
        super(message);
    }

    private static String list(Stream<String> found) {
        String names = found.distinct().sorted().collect(joining(", "));
        return names.isEmpty() ? "none" : names;
    }

    /** Returns the same report with a further sentence. */
    public NotFoundException withHint(String sentence) {
        return new NotFoundException(getMessage() + " " + sentence);
    }
}
