package org.puzzlebox.benchmarks.internal.profile;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/**
 * Searches for a solver's slowest board by mutating the slowest so far, as PerfFuzz does (Lemieux, Padhye, Sen and Song).
 *
 * <p>A mutant that is nearly as slow takes its parent's place too, so that the search can cross level ground.
 */
final class Climb<B extends Board> {
    private static final double NEARLY = 0.9;
    private static final int MOST_TOGETHER = 64;
    private static final int MOST_REMEMBERED = 1 << 18;

    /** After so many mutants in a row that are of no use, a fresh board is tried. */
    private static final int PATIENCE = 1000;

    private final Puzzle<B, ?> puzzle;
    private final Predicate<B> allowed;
    private final Iterator<B> fresh;
    private final Random random;
    private final Set<HashCode> tried = new HashSet<>();

    /** Takes which boards the solver promises to answer, and an endless source of new ones. */
    Climb(Puzzle<B, ?> puzzle, Predicate<B> allowed, Iterator<B> fresh, Random random) {
        this.puzzle = puzzle;
        this.allowed = allowed;
        this.fresh = fresh;
        this.random = random;
    }

    /** Returns the slowest board found before the end, or the first that gets no answer. */
    Sample<B> from(Sample<B> start, BoardTimer<B> timer, BooleanSupplier over, Consumer<Sample<B>> progress) {
        Sample<B> worst = start;
        B parent = start.board();
        while (worst.mishap().isEmpty() && !over.getAsBoolean()) {
            List<B> mutants = new ArrayList<>();
            while (mutants.size() < Math.min(timer.groupSize(), MOST_TOGETHER) && !over.getAsBoolean()) {
                next(parent).ifPresent(mutants::add);
            }
            Optional<Sample<B>> slowest = timer.time(mutants, over).stream()
                    .min(Comparator.comparing(
                                    (Sample<B> sample) -> sample.mishap().isEmpty())
                            .thenComparing(Sample.slowestFirst()));
            if (slowest.isPresent()) {
                Sample<B> sample = slowest.get().nanos() > worst.nanos() ? timer.again(slowest.get()) : slowest.get();
                parent = sample.nanos() >= NEARLY * worst.nanos() ? sample.board() : parent;
                worst = sample.nanos() > worst.nanos() || !sample.mishap().isEmpty() ? sample : worst;
            }
            progress.accept(worst);
        }
        return worst;
    }

    private Optional<B> next(B parent) {
        if (tried.size() > MOST_REMEMBERED) {
            tried.clear();
        }
        for (int i = 0; i < PATIENCE; i++) {
            Optional<B> mutant = puzzle.mutate(parent, random);
            // Now and then a step takes several changes, to get past what no single one can.
            while (mutant.isPresent() && random.nextInt(4) == 0) {
                mutant = puzzle.mutate(mutant.get(), random);
            }
            if (mutant.isEmpty()) {
                break;
            } else if (tried.add(Hashing.murmur3_128()
                            .hashUnencodedChars(mutant.get().toLine()))
                    && allowed.test(mutant.get())) {
                return mutant;
            }
        }
        return Optional.of(fresh.next()).filter(allowed);
    }
}
