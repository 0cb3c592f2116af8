package org.puzzlebox.checker.internal.search;

import com.google.common.collect.Iterators;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;

/**
 * Changes boards, and keeps those that reach a new value of a measure or a new pair of values.
 *
 * <p>This is MAP-Elites (Mouret and Clune), with a map for each measure and for each pair. Like PerfFuzz (Lemieux,
 * Padhye, Sen and Song), it also pushes each measure as high as it can. The caller measures the boards, so the solver's
 * time can be a measure too. The same seed and the same measures give the same boards.
 */
public final class EliteSearch<B extends Board> {
    private static final int MOST_REMEMBERED = 1 << 20;

    /** One board in so many is a fresh one, which may lead where no small change does. */
    private static final int FRESH_ONE_IN = 32;

    /** After so many mutants in a row that are old or not allowed, a fresh board is tried. */
    private static final int PATIENCE = 100;

    private final Puzzle<B, ?> puzzle;
    private final Predicate<B> allowed;
    private final Iterator<B> fresh;
    private final Random random;
    private final Archive<B> archive = new Archive<>();
    private final Set<HashCode> tried = new HashSet<>();

    /** Takes which boards are within the limits, and an endless source of new ones. */
    public EliteSearch(Puzzle<B, ?> puzzle, Predicate<B> allowed, Iterator<B> fresh, long seed) {
        this.puzzle = puzzle;
        this.allowed = allowed;
        this.fresh = fresh;
        this.random = new Random(seed);
    }

    /** Returns a board to measure that is new and allowed, unless this attempt finds none. */
    public Optional<B> next() {
        int attempts = archive.isEmpty() || random.nextInt(FRESH_ONE_IN) == 0 ? 0 : PATIENCE;
        for (int i = 0; i < attempts; i++) {
            Optional<B> mutant = puzzle.mutate(archive.parent(random), random);
            // Now and then a step takes several changes, to get past what no single one can.
            while (mutant.isPresent() && random.nextInt(3) == 0) {
                mutant = puzzle.mutate(mutant.get(), random);
            }
            if (mutant.isEmpty()) {
                break;
            } else if (isWorthMeasuring(mutant.get())) {
                return mutant;
            }
        }
        return Optional.of(fresh.next()).filter(this::isWorthMeasuring);
    }

    private boolean isWorthMeasuring(B board) {
        if (tried.size() > MOST_REMEMBERED) {
            tried.clear();
        }
        return tried.add(Hashing.murmur3_128().hashUnencodedChars(board.toLine())) && allowed.test(board);
    }

    /** Keeps a board wherever it is new, the cheapest or the latest. */
    public void add(B board, Map<String, Integer> measures) {
        archive.add(new MeasuredBoard<>(board, measures, 0));
    }

    /**
     * How long a search goes on, and what it hands over. Steps are {@linkplain Puzzle#steps those of a textbook method}.
     *
     * @param attempts the search ends after so many boards
     * @param searchSteps or once they have had so many steps in all
     * @param boardSteps a board with more is dropped
     * @param keptBoards the most boards in the result
     * @param keptSteps the most steps that those have in all
     */
    public record Effort(int attempts, long searchSteps, long boardSteps, int keptBoards, long keptSteps) {}

    /**
     * Searches by a puzzle's own measures, from its examples and some fresh boards. It keeps within LeetCode's limits,
     * if the puzzle has them, so that any solution can be given what it finds.
     *
     * @return the most telling boards first
     */
    public static <B extends Board> List<MeasuredBoard<B>> run(Puzzle<B, ?> puzzle, long seed, Effort effort) {
        Iterator<B> fresh =
                RandomBoards.of(RandomBoards.usualWorkloads(puzzle), ~seed).iterator();
        Predicate<B> allowed = puzzle.leetCode()
                .<Predicate<B>>map(problem -> problem::withinLimits)
                .orElse(puzzle::withinLimits);
        EliteSearch<B> search = new EliteSearch<>(puzzle, allowed, fresh, seed);
        Iterator<B> examples = Iterators.filter(
                Iterators.transform(puzzle.examples().iterator(), Puzzle.Example::board), search::isWorthMeasuring);
        long steps = 0;
        for (int i = 0; i < effort.attempts() && steps < effort.searchSteps(); i++) {
            Optional<B> next = examples.hasNext() ? Optional.of(examples.next()) : search.next();
            if (next.isPresent()) {
                B board = next.get();
                long cost = puzzle.steps(board, effort.boardSteps());
                steps += Math.min(cost, effort.boardSteps());
                if (cost <= effort.boardSteps()) {
                    search.archive.add(new MeasuredBoard<>(board, puzzle.measures(board), cost));
                    if (search.archive.isEmpty()) {
                        // The puzzle has no measures.
                        return List.of();
                    }
                }
            }
        }
        return SetCover.of(search.archive, effort.keptBoards(), effort.keptSteps());
    }
}
