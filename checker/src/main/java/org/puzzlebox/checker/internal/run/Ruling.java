package org.puzzlebox.checker.internal.run;

import java.time.Duration;
import org.puzzlebox.Verdict;
import org.puzzlebox.checker.internal.console.Durations;

/**
 * What the judge made of an answer: a {@link Verdict} as plain data, or the lack of one.
 *
 * @param expected a right answer on one line, or empty if none is known
 * @param why what shows it, or what kept the judge from finishing; may be empty
 */
public record Ruling(Kind kind, String expected, String why) {
    /** Stands in for the ruling on a board that got no answer. */
    public static final Ruling NO_ANSWER = unfinished("there was no answer to judge");

    /** The possible outcomes. */
    public enum Kind {
        RIGHT,
        /** Legal, but not the best. */
        INFERIOR,
        WRONG,
        /** The puzzle has no independent judge for such a board. */
        UNCHECKED,
        /** The judge ran out of time, or failed. */
        UNFINISHED
    }

    static Ruling of(Verdict verdict) {
        if (verdict instanceof Verdict.Wrong wrong) {
            return new Ruling(wrong.legal() ? Kind.INFERIOR : Kind.WRONG, wrong.expected(), wrong.why());
        }
        return verdict instanceof Verdict.Right
                ? new Ruling(Kind.RIGHT, "", "")
                : new Ruling(Kind.UNCHECKED, "", "no independent judge can tell");
    }

    static Ruling unfinished(String why) {
        return new Ruling(Kind.UNFINISHED, "", why);
    }

    static Ruling outOfTime(Duration limit) {
        return unfinished("the judge needs more than " + Durations.text(limit) + "; raise --timeout");
    }

    /** Returns whether the answer is known not to be the best. */
    public boolean faulty() {
        return kind == Kind.WRONG || kind == Kind.INFERIOR;
    }
}
