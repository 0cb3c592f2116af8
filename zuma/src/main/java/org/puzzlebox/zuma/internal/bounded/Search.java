package org.puzzlebox.zuma.internal.bounded;

import com.google.common.collect.ImmutableList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.ZumaInterruptedException;

/**
 * The search for one board: raises a proven lower bound until a clearing meets it.
 *
 * <p>{@link Groupings} settles nearly every bound by itself. Where it neither refutes one nor meets it, every move is
 * tried and the same is asked of each result. That prunes only on proven bounds and on positions already refuted. Moves
 * that are read off a grouping count only once they have been replayed.
 */
final class Search {
    /** Up to so many balls in hand, every colour is tracked from the start. */
    private static final int SMALL_HAND = 10;
    /** From so many balls on, a proof may take long, so a clearing is secured first. */
    private static final int LONG_ROW = 33;

    /** Each ball that a budget has to spare multiplies the work, so the bound is raised by ones at first. */
    private static final int SMALL_STEPS = 24;

    private static final int MAX_REFUTED = 50_000;

    private final Groupings groupings;
    private final Position root;
    private final Map<String, Integer> refuted = new HashMap<>();
    /** The colours that the hand is known to be short of. Tracking fewer keeps the fronts small. */
    private int scarce;

    private int atLeast;
    private List<Move> best = List.of();

    Search(Groupings groupings, Position root) {
        this(groupings, root, root.held() <= SMALL_HAND);
    }

    Search(Groupings groupings, Position root, boolean tracksAll) {
        this.groupings = groupings;
        this.root = root;
        this.scarce = tracksAll ? -1 : 0;
    }

    Outcome run() {
        try {
            return deepen();
        } catch (SearchInterruptedException e) {
            throw new ZumaInterruptedException(atLeast, best);
        }
    }

    private Outcome deepen() {
        int held = root.held();
        int first = load(root);
        atLeast = first;
        if (atLeast >= CountBound.NEVER) {
            return new Outcome.Impossible();
        }
        if (root.row.length >= LONG_ROW) {
            secure(Groupings.Model.WHOLE_RUNS, held);
        }
        while (atLeast <= held && (best.isEmpty() || best.size() > atLeast)) {
            // Where the first bound was far too low, some colour is scarce. This model is the quickest to show which.
            if (atLeast > first + 1) {
                Optional<List<Move>> simple = readOff(root, Groupings.Model.WHOLE_RUNS, atLeast);
                if (simple.isPresent()) {
                    return new Outcome.Cleared(simple.get());
                }
            }
            if (!mayClear(root, atLeast)) {
                // Leaping keeps a hopeless row with a huge hand from being refuted once for every ball.
                int far = Math.min(held, 2 * atLeast - first);
                atLeast = atLeast - first > SMALL_STEPS && !mayClear(root, far) ? far + 1 : atLeast + 1;
                continue;
            }
            Optional<List<Move>> moves = readOff(root, Groupings.Model.SUFFICIENT, atLeast);
            if (moves.isEmpty() && mayClear(root, atLeast)) {
                secure(Groupings.Model.SUFFICIENT, best.isEmpty() ? held : best.size() - 1);
                moves = tryMoves(root, atLeast);
                load(root);
            }
            if (moves.isPresent()) {
                return new Outcome.Cleared(moves.get());
            }
            atLeast++;
        }
        return best.isEmpty() ? new Outcome.Impossible() : new Outcome.Cleared(best);
    }

    /** Looks for any clearing, to have one when time runs out. */
    private void secure(Groupings.Model model, int most) {
        for (int budget = atLeast; budget <= Math.min(most, atLeast + 8); budget++) {
            Optional<List<Move>> moves = readOff(root, model, budget);
            if (moves.isPresent()) {
                best = moves.get();
                return;
            }
        }
    }

    private int load(Position position) {
        int bound = groupings.load(position);
        track(position);
        return bound;
    }

    private void track(Position position) {
        groupings.restart(new Needs(position, scarce));
    }

    /** Returns false only if it is proven that the loaded position needs more moves. */
    private boolean mayClear(Position position, int budget) {
        try {
            return groupings.cheapest(Groupings.Model.NECESSARY, budget) != Groupings.NO_GROUPING;
        } catch (Fronts.Full e) {
            track(position);
            return true;
        }
    }

    /** Returns the moves of a grouping of the loaded position. One that overdraws the hand shows a scarce colour. */
    private Optional<List<Move>> readOff(Position position, Groupings.Model model, int budget) {
        while (true) {
            int entry;
            try {
                entry = groupings.cheapest(model, budget);
            } catch (Fronts.Full e) {
                track(position);
                return Optional.empty();
            }
            Optional<List<Move>> moves = entry == Groupings.NO_GROUPING
                    ? Optional.empty()
                    : Schedule.of(position, groupings.fronts(), entry);
            int overdrawn = moves.map(found -> overdrawn(position, found)).orElse(0);
            if (overdrawn == 0) {
                return moves.filter(found -> found.size() <= budget && position.isClearedBy(found));
            }
            if ((overdrawn & ~scarce) == 0) {
                return Optional.empty();
            }
            scarce |= overdrawn;
            track(position);
        }
    }

    private static int overdrawn(Position position, List<Move> moves) {
        int[] left = position.hand.clone();
        int overdrawn = 0;
        for (Move move : moves) {
            int colour = position.letters.indexOf(move.ball());
            overdrawn |= --left[colour] < 0 ? 1 << colour : 0;
        }
        return overdrawn;
    }

    private Optional<List<Move>> tryMoves(Position position, int budget) {
        for (int colour = 0; colour < position.colours(); colour++) {
            for (int at = 0; at <= position.row.length && position.hand[colour] > 0; at++) {
                // After a ball of its own colour, a ball makes the same row as before it.
                if (at == 0 || position.row[at - 1] != colour) {
                    Optional<List<Move>> rest = clear(position.play(colour, at), budget - 1);
                    if (rest.isPresent()) {
                        return Optional.of(ImmutableList.<Move>builder()
                                .add(position.move(colour, at))
                                .addAll(rest.get())
                                .build());
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<List<Move>> clear(Position position, int budget) {
        if (position.row.length == 0) {
            return Optional.of(List.of());
        }
        SearchInterruptedException.throwIfInterrupted();
        if (budget == 0 || refuted.getOrDefault(position.key(), 0) >= budget) {
            return Optional.empty();
        }
        Optional<List<Move>> moves = Optional.empty();
        if (load(position) <= budget && mayClear(position, budget)) {
            moves = readOff(position, Groupings.Model.SUFFICIENT, budget).or(() -> tryMoves(position, budget));
        }
        if (refuted.size() == MAX_REFUTED) {
            refuted.clear();
        }
        refuted.put(position.key(), moves.isEmpty() ? budget : 0);
        return moves;
    }
}
