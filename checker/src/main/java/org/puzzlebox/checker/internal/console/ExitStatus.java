package org.puzzlebox.checker.internal.console;

/** The exit statuses. Of several that apply, the lowest counts. */
public final class ExitStatus {
    /** Every board was answered. */
    public static final int OK = 0;
    /** A check failed, a solver crashed, or a benchmark fell behind. */
    public static final int FAILED = 1;
    /** Bad usage, or something could not be read or written. */
    public static final int BAD_INPUT = 2;
    /** A board ran out of time, a check is incomplete, or a comparison is inconclusive. */
    public static final int UNDECIDED = 3;

    private ExitStatus() {}

    /** Returns the status of a run in which both happened. */
    public static int combine(int first, int second) {
        return first == OK || second == OK ? Math.max(first, second) : Math.min(first, second);
    }
}
