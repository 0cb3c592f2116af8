package org.puzzlebox;

import static java.util.Objects.requireNonNull;

/** Says why some text is not a board. */
public final class BoardFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The line of the fault, or 0. */
    private final long line;

    /** Reports a fault whose line is not known here. */
    public BoardFormatException(String cause) {
        this(0, cause);
    }

    /** Reports a fault on a line, counted from 1. */
    public BoardFormatException(long line, String cause) {
        super(cause);
        this.line = line;
    }

    /** Returns the line of the fault, counted from 1, or 0 if it is not known. */
    public long line() {
        return line;
    }

    /** Returns the cause, without the line. */
    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    /** Returns this fault, placed on the given line unless it has one already. */
    public BoardFormatException orAt(long otherLine) {
        return line == 0 ? new BoardFormatException(otherLine, getMessage()) : this;
    }
}
