package org.puzzlebox.benchmarks.internal.profile;

import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.puzzlebox.Board;

/** Finds a warm solver's time for each of some boards. */
final class BoardTimes {
    /** So many of the slowest boards are timed again, and shown. */
    static final int SLOWEST = 10;

    private static final int MOST_PASSES = 5;

    private BoardTimes() {}

    /**
     * Returns the samples, the slowest first. Each is the least of all passes.
     *
     * @param warmUp comes after the first pass, and gets the boards that were answered
     * @param time for further passes
     * @param cutOff ends the first pass, and the rest of the boards are then left out
     */
    static <B extends Board> List<Sample<B>> of(
            BoardTimer<B> timer, List<B> boards, BooleanSupplier cutOff, Consumer<List<B>> warmUp, Duration time) {
        Map<B, Sample<B>> best = new LinkedHashMap<>();
        Consumer<Sample<B>> keep = sample -> best.merge(sample.board(), sample, Sample::or);
        timer.time(boards, latest -> cutOff.getAsBoolean()).forEach(keep);
        List<B> answered = answered(best.values());
        warmUp.accept(answered);
        BooleanSupplier over = timer.after(time);
        for (int pass = 0; pass < MOST_PASSES && !over.getAsBoolean(); pass++) {
            timer.time(answered, latest -> over.getAsBoolean()).forEach(keep);
        }
        // A board that sinks when it is timed again makes room for another, which is then timed again too.
        Set<B> confirmed = new HashSet<>();
        BooleanSupplier late = timer.after(time);
        while (true) {
            List<Sample<B>> sorted =
                    best.values().stream().sorted(Sample.slowestFirst()).toList();
            Optional<Sample<B>> next = sorted.stream()
                    .limit(late.getAsBoolean() ? 1 : SLOWEST)
                    .filter(sample -> !confirmed.contains(sample.board()))
                    .findFirst();
            if (next.isEmpty()) {
                return sorted;
            }
            confirmed.add(next.get().board());
            keep.accept(timer.again(next.get()));
        }
    }

    private static <B extends Board> List<B> answered(Collection<Sample<B>> samples) {
        return samples.stream()
                .filter(sample -> sample.mishap().isEmpty())
                .map(Sample::board)
                .toList();
    }
}
