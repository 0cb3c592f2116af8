package org.puzzlebox.checker.internal.check;

import org.puzzlebox.Board;

/**
 * A board on which a solver fails, and how.
 *
 * @param expected a right answer on one line, or empty if none is known
 * @param actual the solver's answer on one line, or what happened instead
 * @param why what shows that the expected answer is right, or where a crash happened; may be empty
 * @param printed the start of what the solver printed on this board alone
 */
public record Failure<B extends Board>(B board, Kind kind, String expected, String actual, String why, String printed) {
    Failure(B board, Kind kind, String expected, String actual, String why) {
        this(board, kind, expected, actual, why, "");
    }

    Failure<B> withExpected(String answer) {
        return new Failure<>(board, kind, answer, actual, why, printed);
    }

    Failure<B> withPrints(String text) {
        return new Failure<>(board, kind, expected, actual, why, text);
    }

    /** The ways to fail. */
    public enum Kind {
        /** Legal, but not the best. */
        INFERIOR,
        WRONG,
        CRASH,
        TIMEOUT
    }

    /** Returns both answers and the reason, on indented lines. */
    public String describe() {
        return (expected.isEmpty() ? "" : "  expected  " + expected + "\n")
                + "  actual    " + actual
                + (why.isEmpty() ? "" : "\n\n" + why.indent(2).stripTrailing());
    }
}
