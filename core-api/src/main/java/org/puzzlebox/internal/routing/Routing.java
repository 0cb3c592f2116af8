package org.puzzlebox.internal.routing;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gets each board to the first solver that takes it, and each answer back to its own board. */
public final class Routing {
    private Routing() {}

    /**
     * Offers boards to solvers in turn: each gets, as one batch, those that the earlier ones declined.
     *
     * @param offer returns a result for each board that it is given, and null for one that is declined
     * @return the results in the boards' order, with null where all declined
     */
    public static <S, B, R> List<@Nullable R> inTurn(
            List<S> solvers, List<B> boards, BiFunction<S, List<B>, List<@Nullable R>> offer) {
        List<@Nullable R> results = offer.apply(solvers.get(0), boards);
        if (solvers.size() == 1 || !results.contains(null)) {
            return results;
        }
        List<B> declined = new ArrayList<>();
        for (int i = 0; i < boards.size(); i++) {
            if (results.get(i) == null) {
                declined.add(boards.get(i));
            }
        }
        Iterator<@Nullable R> later =
                inTurn(solvers.subList(1, solvers.size()), declined, offer).iterator();
        List<@Nullable R> merged = new ArrayList<>(results);
        merged.replaceAll(result -> result != null ? result : later.next());
        return merged;
    }

    /**
     * Has the boards that a solver takes answered in one call.
     *
     * @return the answers in the boards' order, with null for a board that is not taken
     * @throws IllegalStateException unless the call gives exactly one answer to each board
     */
    public static <B, A> List<@Nullable A> offer(List<B> boards, Predicate<B> takes, Function<List<B>, List<A>> call) {
        BitSet declined = new BitSet();
        List<B> batch = new ArrayList<>(boards.size());
        for (int i = 0; i < boards.size(); i++) {
            if (takes.test(boards.get(i))) {
                batch.add(boards.get(i));
            } else {
                declined.set(i);
            }
        }
        List<A> given = batch.isEmpty() ? List.of() : call.apply(Collections.unmodifiableList(batch));
        checkState(given != null, "returned null");
        // The solver may use its list again.
        List<@Nullable A> answers = new ArrayList<>(given);
        checkState(
                answers.size() == batch.size(), "solveAll gave %s answers to %s boards", answers.size(), batch.size());
        checkState(!answers.contains(null), "returned null");
        if (declined.isEmpty()) {
            return answers;
        }
        List<@Nullable A> placed = new ArrayList<>(boards.size());
        Iterator<@Nullable A> next = answers.iterator();
        for (int i = 0; i < boards.size(); i++) {
            placed.add(declined.get(i) ? null : next.next());
        }
        return placed;
    }
}
