package org.puzzlebox.internal.discovery;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** The user asked for something that is not there, or can't be used. The message is complete, and says what to do. */
public final class ChoiceException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private static final String ASK = " Is its jar on the classpath?";

    /** Takes whole sentences. */
    public ChoiceException(String message) {
        super(message);
    }

    /** Returns whether discovery did not find something. */
    public boolean isMiss() {
        return String.valueOf(getMessage()).contains(ASK);
    }

    /** Reports an unknown name, with those that exist. */
    public static ChoiceException unknown(String what, Stream<String> found) {
        return new ChoiceException(miss(what, found));
    }

    static ChoiceException notOnClasspath(String what, Stream<String> found) {
        return new ChoiceException(miss(what, found) + ASK);
    }

    private static String miss(String what, Stream<String> found) {
        String names = found.distinct().sorted().collect(joining(", "));
        return "No " + what + ". Found: " + (names.isEmpty() ? "none" : names) + ".";
    }
}
