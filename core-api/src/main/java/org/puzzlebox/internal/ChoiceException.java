package org.puzzlebox.internal;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** The user asked for something that is not there, or can't be used. The message is complete, and says what to do. */
public final class ChoiceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes whole sentences. */
    public ChoiceException(String message) {
        super(message);
    }

    /** Reports an unknown name, with those that exist. */
    public static ChoiceException unknown(String what, Stream<String> found) {
        return new ChoiceException(miss(what, found));
    }

    static ChoiceException notOnClasspath(String what, Stream<String> found) {
        return new ChoiceException(miss(what, found) + " Is its jar on the classpath?");
    }

    private static String miss(String what, Stream<String> found) {
        String names = found.distinct().sorted().collect(joining(", "));
        return "No " + what + ". Found: " + (names.isEmpty() ? "none" : names) + ".";
    }
}
