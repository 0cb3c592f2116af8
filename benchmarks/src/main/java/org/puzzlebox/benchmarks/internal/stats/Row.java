package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.base.Ascii;
import java.io.Serializable;
import java.util.Optional;

/**
 * One solver on one workload.
 *
 * @param why what kept it from being timed
 */
public record Row(Key key, Entrant entrant, Status status, String why, Findings findings, Optional<Timing> timing) {
    /** Identifies a row across runs. */
    public record Key(String puzzle, String workload, String solver) implements Serializable {
        @Override
        public String toString() {
            return puzzle + " / " + workload + " / " + solver;
        }
    }

    /**
     * Who the solver is.
     *
     * @param ownName what it calls itself, which another row may share
     * @param earlier whether it is an earlier build, which is only here to be compared with
     * @param successor of an earlier build: the name of today's; empty if there is none
     * @param language with its version or flags; empty on the JVM
     */
    public record Entrant(
            String ownName, String source, boolean exact, boolean earlier, String successor, String language) {}

    /**
     * What the judge found.
     *
     * @param wrong how many of the race's boards did not get the best answer
     * @param unchecked how many answers no independent judge confirmed
     * @param objection what else keeps the solver from winning; empty if nothing does
     * @param refuted whether the objection is a wrong answer or a crash
     */
    public record Findings(int wrong, int unchecked, String objection, boolean refuted) {
        /** Nothing against the solver. */
        public static final Findings NONE = new Findings(0, 0, "", false);
    }

    /** How far a row got. */
    public enum Status {
        TIMED,
        TOO_SLOW,
        CRASHED,
        SKIPPED;

        @Override
        public String toString() {
            return Ascii.toLowerCase(name()).replace('_', ' ');
        }
    }

    /** Returns this row with no time. */
    public Row untimed(Status outcome, String cause) {
        return new Row(key, entrant, outcome, cause, findings, Optional.empty());
    }

    /** Returns this row with a time. */
    public Row timed(Timing time) {
        return new Row(key, entrant, Status.TIMED, "", findings, Optional.of(time));
    }

    /** Returns this row with an objection to its winning. */
    public Row barred(String objection, boolean refuted) {
        return new Row(
                key,
                entrant,
                status,
                why,
                new Findings(findings.wrong, findings.unchecked, objection, refuted),
                timing);
    }

    /** Returns whether today's solver crashed, or was wrong although it claims to be exact. */
    public boolean isFailure() {
        return !entrant.earlier
                && (status == Status.CRASHED || (entrant.exact && (findings.wrong > 0 || findings.refuted)));
    }

    /** Returns whether the solver is timed and exact, and nothing is known against it. */
    public boolean canWin() {
        return timing.filter(time -> !time.remembers()).isPresent()
                && entrant.exact
                && findings.wrong == 0
                && findings.objection.isEmpty();
    }

    /** Returns the bytes allocated for a board, or NaN. The JVM does not see what another process allocates. */
    public double bytes() {
        return timing.filter(time -> entrant.language.isEmpty())
                .map(Timing::bytes)
                .orElse(Double.NaN);
    }

    /** Returns the time for a board, which is endless if there is none. */
    public double nanos() {
        return timing.map(time -> time.time().value()).orElse(Double.POSITIVE_INFINITY);
    }
}
