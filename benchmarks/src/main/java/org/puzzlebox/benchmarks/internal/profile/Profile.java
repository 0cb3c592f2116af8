package org.puzzlebox.benchmarks.internal.profile;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.console.ExitStatus;

/**
 * All that was found out about one solver.
 * @param slowest the samples that failed or are slowest, and before them what a search has found
 * @param source the lines of the user's file; empty if there is none
 * @param notes what is missing, and why
 */
public record Profile<B extends Board>(
        SolverTimes<B> times, List<Drawn<B>> slowest, HotCode code, List<String> source, List<String> notes) {
    /** A sample with its board drawn for people. */
    public record Drawn<B extends Board>(Sample<B> sample, String picture, boolean searched) {}

    /** Returns the solver's name. */
    public String solver() {
        return times.solver();
    }

    /** Returns the line of the user's file that a place is on, if it is in that file. */
    public Optional<String> lineOf(HotCode.Place place) {
        boolean own = source.stream()
                        .anyMatch(line -> line.matches(
                                ".*\\b(class|record|enum|interface)\\s+" + Pattern.quote(place.type()) + "\\b.*"))
                || (place.type().equals("Solution") && source.stream().noneMatch(line -> line.contains("class ")));
        return own && place.line() > 0 && place.line() <= source.size()
                ? Optional.of(source.get(place.line() - 1))
                : Optional.empty();
    }

    /** Returns the exit status. */
    public int status() {
        return slowest.stream()
                .map(Drawn::sample)
                .mapToInt(sample ->
                        sample.crashed() ? ExitStatus.FAILED : sample.timedOut() ? ExitStatus.UNDECIDED : ExitStatus.OK)
                .reduce(ExitStatus.OK, ExitStatus::combine);
    }
}
