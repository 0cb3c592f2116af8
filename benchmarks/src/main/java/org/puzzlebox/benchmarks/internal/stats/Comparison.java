package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.base.Ascii;
import java.util.Optional;
import org.puzzlebox.checker.internal.console.ExitStatus;

/**
 * A row beside its earlier self.
 *
 * @param earlier the row of the earlier build, or empty if the comparison is with the baseline
 * @param threshold the share by which a time may change and still count as the same
 * @param note what the verdict rests on, if it is not the ratio
 */
public record Comparison(
        Row.Key key, Optional<Row> earlier, Outcome outcome, Optional<Interval> ratio, double threshold, String note) {
    /** The verdicts. */
    public enum Outcome {
        FASTER(ExitStatus.OK),
        SAME(ExitStatus.OK),
        SLOWER(ExitStatus.FAILED),
        /** Today's solver gave a wrong answer or crashed, so its time is beside the point. */
        WRONG(ExitStatus.FAILED),
        INCONCLUSIVE(ExitStatus.UNDECIDED),
        /** There is nothing earlier to compare with. */
        NEW(ExitStatus.OK),
        /** What should be compared is not there. */
        GONE(ExitStatus.BAD_INPUT);

        private final int status;

        Outcome(int status) {
            this.status = status;
        }

        /** Returns the exit status. */
        public int status() {
            return status;
        }

        /** Only an interval that lies wholly on one side of the threshold decides. */
        static Outcome of(Interval ratio, double threshold) {
            if (ratio.low() > 1 + threshold) {
                return SLOWER;
            } else if (ratio.high() > 1 + threshold) {
                return INCONCLUSIVE;
            }
            return ratio.high() < 1 && ratio.value() < 1 / (1 + threshold) ? FASTER : SAME;
        }

        @Override
        public String toString() {
            return Ascii.toLowerCase(name());
        }
    }

    /** Says what the row is compared with. */
    public String against() {
        return earlier.map(row -> row.entrant().source()).orElse("the baseline");
    }

    /** Returns this comparison with another verdict, which does not rest on the ratio. */
    Comparison overruled(Outcome verdict, String reason) {
        return new Comparison(key, earlier, verdict, Optional.empty(), threshold, reason);
    }
}
