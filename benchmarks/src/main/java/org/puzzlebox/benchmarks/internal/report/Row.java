package org.puzzlebox.benchmarks.internal.report;

import com.google.common.base.Ascii;
import java.util.Optional;

/**
 * One solver on one workload.
 *
 * @param why what kept it from being timed
 * @param wrong how many boards did not get the best answer
 * @param unchecked how many answers no independent judge confirmed in time
 */
public record Row(
        Key key, boolean exact, Status status, String why, int wrong, int unchecked, Optional<Measurement> time) {
    /** Identifies a row across runs. */
    public record Key(String puzzle, String workload, String solver) {
        @Override
        public String toString() {
            return puzzle + " / " + workload + " / " + solver;
        }
    }

    /** How far a row got. */
    public enum Status {
        TIMED,
        TOO_SLOW,
        CRASHED,
        SKIPPED;

        String words() {
            return Ascii.toLowerCase(name()).replace('_', ' ');
        }
    }

    /** Returns a row that has no time. */
    public static Row untimed(Key key, boolean exact, Status status, String why) {
        return new Row(key, exact, status, why, 0, 0, Optional.empty());
    }

    /** Returns whether the solver crashed, or was wrong although it claims to be exact. */
    public boolean isFailure() {
        return status == Status.CRASHED || (exact && wrong > 0);
    }

    boolean canWin() {
        return time.isPresent() && exact && wrong == 0;
    }

    double nanos() {
        return time.map(Measurement::nanos).orElse(Double.POSITIVE_INFINITY);
    }
}
