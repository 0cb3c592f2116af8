package org.puzzlebox.checker.internal.run;

import java.io.Serializable;
import java.time.Duration;
import org.puzzlebox.Verdict;
import org.puzzlebox.checker.internal.console.Durations;

/**
 * What the judge made of an answer: a {@link Verdict} as plain data, or the lack of one.
 *
 * @param expected a right answer on one line, or empty if none is known
 * @param why what shows it, or what kept the judge from finishing; may be empty
 */
public record Judgement(Kind kind, String expected, String why) implements Serializable {
    /** Stands in for the judgement on a board that got no answer. */
    public static final Judgement NO_ANSWER = unfinished("there was no answer to judge");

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

    static Judgement of(Verdict verdict) {
        if (verdict instanceof Verdict.Wrong wrong) {
            return new Judgement(wrong.legal() ? Kind.INFERIOR : Kind.WRONG, wrong.expected(), wrong.why());
        }
        return verdict instanceof Verdict.Right
                ? new Judgement(Kind.RIGHT, "", "")
                : new Judgement(Kind.UNCHECKED, "", "no independent judge can tell");
    }

    static Judgement unfinished(String why) {
        return new Judgement(Kind.UNFINISHED, "", why);
    }

    static Judgement outOfTime(Duration limit) {
        return unfinished("the judge needs more than " + Durations.text(limit) + "; raise --timeout");
    }

    /** Returns whether the answer is known not to be the best. */
    public boolean faulty() {
        return kind == Kind.WRONG || kind == Kind.INFERIOR;
    }
}
