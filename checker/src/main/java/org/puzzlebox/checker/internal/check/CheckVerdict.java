package org.puzzlebox.checker.internal.check;

import com.google.common.base.Ascii;
import org.puzzlebox.checker.internal.console.ExitStatus;

/** The verdicts on a solver. */
public enum CheckVerdict {
    PASS(ExitStatus.OK),
    WRONG(ExitStatus.FAILED),
    CRASH(ExitStatus.FAILED),
    TIMEOUT(ExitStatus.FAILED),
    /** Nothing wrong was seen, but not every board was answered and judged. */
    INCOMPLETE(ExitStatus.UNDECIDED),
    /** The solver never ran. */
    ERROR(ExitStatus.BAD_INPUT);

    private final int status;

    CheckVerdict(int status) {
        this.status = status;
    }

    /** Returns the exit status. */
    public int status() {
        return status;
    }

    @Override
    public String toString() {
        return Ascii.toLowerCase(name());
    }
}
