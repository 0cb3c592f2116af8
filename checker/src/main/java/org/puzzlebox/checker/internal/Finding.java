package org.puzzlebox.checker.internal;

import com.google.common.base.Throwables;
import java.util.Arrays;
import org.puzzlebox.internal.Words;

/**
 * What became of one board.
 *
 * @param expected a right answer on one line, or empty if none is known
 * @param actual the solver's answer on one line, or what happened instead
 * @param why what shows that the expected answer is right, or where a crash happened; may be empty
 */
public record Finding(Kind kind, String expected, String actual, String why) {
    /** The possible outcomes. */
    public enum Kind {
        RIGHT,
        UNCHECKED,
        /** Legal, but not the best. */
        INFERIOR,
        WRONG,
        CRASH,
        TIMEOUT
    }

    static Finding of(Kind kind, String actual) {
        return new Finding(kind, "", actual, "");
    }

    /** Describes what a solver threw, and the first place in the solver's own code. */
    public static Finding crash(Throwable thrown) {
        Throwable cause = thrown instanceof ExceptionInInitializerError ? Throwables.getRootCause(thrown) : thrown;
        String place = Arrays.stream(cause.getStackTrace())
                .filter(frame ->
                        frame.getModuleName() == null && !frame.getClassName().startsWith("org.puzzlebox."))
                .findFirst()
                .map(frame -> "thrown in " + frame.getMethodName() + " at " + frame.getFileName() + ":"
                        + frame.getLineNumber())
                .orElse("");
        return new Finding(Kind.CRASH, "", Words.printable(cause.toString()), place);
    }

    /** Returns whether this counts against a solver that does, or does not, claim to be exact. */
    public boolean fails(boolean exact) {
        return switch (kind) {
            case RIGHT, UNCHECKED -> false;
            case INFERIOR -> exact;
            case WRONG, CRASH, TIMEOUT -> true;
        };
    }

    /** Returns whether the solver gave an answer, good or bad. */
    public boolean isAnswer() {
        return kind != Kind.CRASH && kind != Kind.TIMEOUT;
    }

    /** Returns both answers and the reason, on indented lines. */
    public String describe() {
        return (expected.isEmpty() ? "" : "  expected  " + expected + "\n")
                + "  actual    " + actual
                + (why.isEmpty() ? "" : "\n\n" + why.indent(2).stripTrailing());
    }
}
