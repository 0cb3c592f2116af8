package org.puzzlebox.benchmarks.internal.stats;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One solver on one workload.
 *
 * @param why what kept it from being timed
 * @param leastNanos what a board takes at least, if one ran out of time; or else NaN
 */
public record Row(
        Key key,
        Entrant entrant,
        Status status,
        String why,
        double leastNanos,
        Findings findings,
        Optional<Timing> timing) {
    /** Identifies a row across runs. */
    public record Key(String puzzle, String workload, String solver) {
        @Override
        public String toString() {
            return puzzle + " / " + workload + " / " + solver;
        }
    }

    /**
     * Who the solver is.
     *
     * @param ownName what it calls itself, which another row may share
     * @param build for an earlier build, which is only here to be compared with, its place among those, from 1; or else 0
     * @param successor of an earlier build: the name of today's; empty if there is none
     * @param language with its version or flags; empty on the JVM
     */
    public record Entrant(String ownName, String source, boolean exact, int build, String successor, String language) {
        /** Returns whether this is an earlier build. */
        public boolean earlier() {
            return build > 0;
        }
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

    /** Returns a row of which nothing is known yet. */
    public static Row of(Key key, Entrant entrant) {
        return new Row(key, entrant, Status.TIMED, "", Double.NaN, Findings.NONE, Optional.empty());
    }

    /** Returns this row with no time. */
    public Row untimed(Status outcome, String cause) {
        return new Row(key, entrant, outcome, cause, Double.NaN, findings, Optional.empty());
    }

    /** Returns this row with only a lower bound of its time. */
    public Row tooSlow(double least, String cause) {
        return new Row(key, entrant, Status.TOO_SLOW, cause, least, findings, Optional.empty());
    }

    /** Returns this row with one more fork, which was timed on so many boards. */
    public Row with(Fork fork, int boards) {
        List<Fork> forks = Stream.concat(timing.stream().flatMap(time -> time.forks().stream()), Stream.of(fork))
                .toList();
        return new Row(key, entrant, status, why, leastNanos, findings, Optional.of(new Timing(boards, forks)));
    }

    /** Returns this row with other findings. */
    public Row with(Findings found) {
        return new Row(key, entrant, status, why, leastNanos, found, timing);
    }

    /** Returns whether the solver gave a wrong answer, although it claims to be exact. */
    public boolean isWrong() {
        return entrant.exact && findings.wrong() > 0;
    }

    /** Returns whether today's solver is wrong, or crashed. */
    public boolean isFailure() {
        return !entrant.earlier() && (status == Status.CRASHED || isWrong());
    }

    /** Says how a solver that is a failure failed. */
    public String failure() {
        return isWrong() ? findings.counterexample() : "it crashed: " + why;
    }

    /** Says in a word or two why the solver's time is no good one, if there is a reason. */
    public Optional<String> flaw() {
        if (isWrong()) {
            return Optional.of("WRONG");
        } else if (findings.remembers()) {
            return Optional.of("REMEMBERS");
        } else if (!entrant.exact) {
            return Optional.of("inexact");
        }
        return findings.objection().isEmpty() ? Optional.empty() : Optional.of("unverified");
    }

    /** Returns whether the solver is timed and exact, and nothing is known against it. */
    public boolean canWin() {
        return timing.isPresent() && flaw().isEmpty();
    }

    /** Returns the bytes allocated for a board, or NaN. The JVM does not see what another process allocates. */
    public double bytes() {
        return timing.filter(time -> entrant.language.isEmpty())
                .map(Timing::bytes)
                .orElse(Double.NaN);
    }

    /** Returns the time for a board, or NaN. */
    public double nanos() {
        return timing.map(Timing::nanos).orElse(Double.NaN);
    }
}
