package org.puzzlebox.zuma.internal.bounded;

import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.zuma.internal.solve.Rules;

/**
 * Searches the ways to split a row into groups, instead of the orders in which moves can be made.
 *
 * <p>docs/zuma-proof.md defines the words that are used here, and proves that no play is cheaper than the cheapest
 * {@link Model#NECESSARY} grouping. The numbers in the comments are those of its lemmas.
 *
 * <p>A subproblem's answer is its front of needs within a budget.
 */
final class Groupings {
    /** Which groupings count. Each is nowhere dearer than the one before it. */
    enum Model {
        /** Every ball from the hand goes to complete a run at once. */
        WHOLE_RUNS,
        /** Balls from the hand may also be put in first, to keep others apart. Nearly all of these can be played. */
        SUFFICIENT,
        /** They may also come late. Every play has such a grouping. */
        NECESSARY,
        /** Any nesting of the row's balls, with no regard to colours that meet. */
        LOOSE
    }

    /** What {@link #cheapest} returns when no grouping is within the budget. */
    static final int NO_GROUPING = -1;

    // A wall is one of these two, or else the colour of a played wall.
    private static final int ROW_BALL = 30;
    private static final int CROWDED = 31;
    private static final int NO_COLOUR = 31;

    // The shapes of a group so far (2). STRETCH is the subproblem with no open group.
    private static final int STRETCH = 0;
    private static final int ONE = 1;
    private static final int TOUCHING = 2;
    private static final int APART = 3;
    private static final int THREE = 4;
    private static final int FULL = 5;
    private static final int[] WALLS = {0, 1, 2, 2, 3, 4};
    private static final int[] AFTER_GAP = {ONE, APART, THREE, THREE, FULL};
    private static final int[] AFTER_NO_GAP = {ONE, TOUCHING, -1, FULL, FULL};

    // What a stretch must begin with (5): anything; a played wall, to make the one before it crowded; or any ball at
    // all.
    private static final int ANYTHING = 0;
    private static final int PLAYED_WALL = 1;
    private static final int SOME_BALL = 2;

    // The parts of an entry's choice. Its left entry is the stretch before the new wall, its right one the rest.
    static final int COLOUR = 31;
    static final int ADDS_WALL = 1 << 7;
    static final int PLAYS_WALL = 1 << 5;
    static final int ENDS_GROUP = 1 << 6;

    private final CountBound bound = new CountBound();
    private final Fronts fronts;
    private byte[] row = {};
    private int[] hand = {};
    private Needs needs;
    private int steps;

    Groupings(Position position, Fronts fronts) {
        this.fronts = fronts;
        needs = new Needs(position, 0);
    }

    /** Turns to a position, and returns its {@link CountBound}. */
    int load(Position position) {
        row = position.row;
        hand = position.hand;
        bound.compute(position);
        return bound.closed(0, row.length);
    }

    /** Forgets all fronts, and holds later ones to these needs. */
    void restart(Needs tracked) {
        needs = tracked;
        fronts.clear();
    }

    Fronts fronts() {
        return fronts;
    }

    /** Returns the entry of a cheapest grouping of the row within the budget, or {@link #NO_GROUPING}. */
    int cheapest(Model model, int budget) {
        long front = solve(model, 0, row.length, STRETCH, NO_COLOUR, ROW_BALL, ANYTHING, budget);
        int best = cheapestOf(front);
        return best != NO_GROUPING && cost(best) <= budget ? best : NO_GROUPING;
    }

    int cost(int entry) {
        return needs.total(fronts.need(entry));
    }

    private int cheapestOf(long front) {
        int best = NO_GROUPING;
        for (int entry = Fronts.first(front); entry < Fronts.end(front); entry++) {
            // The total is the highest field, so needs compare as their totals do.
            best = best == NO_GROUPING || fronts.need(entry) < fronts.need(best) ? entry : best;
        }
        return best;
    }

    /**
     * Returns the front for clearing the balls from {@code start} up to {@code end}.
     *
     * @param shape that of the open group whose latest wall is on the left, and which may take more walls here
     * @param colour that of the wall on the left
     * @param wall the one on the right
     * @param lead what the stretch must begin with
     */
    @SuppressWarnings("EnumOrdinal") // It only tells keys apart, and is never stored.
    private long solve(Model model, int start, int end, int shape, int colour, int wall, int lead, int budget) {
        if (shape == FULL) {
            shape = STRETCH;
        }
        if (shape == STRETCH && start == end && leads(lead, colour, wall)) {
            return Fronts.FREE;
        }
        if (model == Model.NECESSARY && wall < ROW_BALL && bound.next(wall, start) >= end) {
            // Claiming no rule is always safe (5), and lets the walls of all colours that the stretch lacks share a
            // front.
            wall = CROWDED;
        }
        if (model == Model.LOOSE) {
            colour = shape == STRETCH ? NO_COLOUR : colour;
            wall = ROW_BALL;
        }
        long key = ((long) start << 29)
                | ((long) end << 18)
                | (shape << 15)
                | (colour << 10)
                | (wall << 5)
                | (lead << 2)
                | model.ordinal();
        long front = fronts.find(key, budget);
        if (front != Fronts.UNKNOWN) {
            return front;
        }
        if ((++steps & 63) == 0) {
            SearchInterruptedException.throwIfInterrupted();
        }
        long ideal = model == Model.LOOSE ? Fronts.UNKNOWN : loose(start, end, shape, colour, budget);
        Subproblem problem = new Subproblem(model, start, end, shape, colour, wall, lead, budget, ideal);
        if (!problem.isComplete()) {
            problem.explore();
        }
        return fronts.close(problem.mark, key, budget);
    }

    /** Returns a front that is as good as that of any model, whatever the right wall and the lead. */
    private long loose(int start, int end, int shape, int colour, int budget) {
        return solve(Model.LOOSE, start, end, shape == TOUCHING ? APART : shape, colour, ROW_BALL, ANYTHING, budget);
    }

    /** Returns whether a stretch with no balls at all begins as it must. */
    private static boolean leads(int lead, int leftColour, int wall) {
        return lead == ANYTHING || (lead == PLAYED_WALL && wall != ROW_BALL && wall != leftColour);
    }

    /** One call of {@link #solve}, while its front is open. */
    private final class Subproblem {
        final int mark = fronts.open();
        private final Model model;
        private final int start;
        private final int end;
        private final int shape;
        private final int leftColour;
        private final int rightWall;
        private final int lead;
        private final int budget;
        private final long ideal;

        Subproblem(Model model, int start, int end, int shape, int colour, int wall, int lead, int budget, long ideal) {
            this.model = model;
            this.start = start;
            this.end = end;
            this.shape = shape;
            this.leftColour = colour;
            this.rightWall = wall;
            this.lead = lead;
            this.budget = budget;
            this.ideal = ideal;
        }

        /** Returns whether the front is as good as the loose one, so that no other choice can add to it (7). */
        boolean isComplete() {
            if (ideal == Fronts.UNKNOWN) {
                return false;
            }
            for (int entry = Fronts.first(ideal); entry < Fronts.end(ideal); entry++) {
                if (cost(entry) <= budget && !fronts.covers(mark, needs, fronts.need(entry))) {
                    return false;
                }
            }
            return true;
        }

        /** Tries the choices, those without played walls first, until the front is complete. */
        void explore() {
            if (model == Model.LOOSE && shape == STRETCH) {
                // Where colours may meet, the groups can vanish from right to left.
                addWall(row[start], start, ROW_BALL);
                return;
            }
            if (shape != STRETCH && endGroup()) {
                return;
            }
            boolean playsWalls = model == Model.SUFFICIENT || model == Model.NECESSARY;
            int banned = rightWall != ROW_BALL ? rightWall : end < row.length ? row[end] : NO_COLOUR;
            int colours =
                    shape == STRETCH ? ((1 << hand.length) - 1) & ~(1 << leftColour) & ~(1 << banned) : 1 << leftColour;
            if (addRowWalls(colours) || !playsWalls || addPlayedWalls(colours)) {
                return;
            }
            if (model == Model.NECESSARY && shape == STRETCH && rightWall < ROW_BALL) {
                long late = solve(model, start, end, STRETCH, leftColour, ROW_BALL, lead, budget);
                combine(Fronts.FREE, 0, late, 0);
            }
        }

        private boolean endGroup() {
            int triggers = Rules.RUN - WALLS[shape];
            if (triggers > hand[leftColour] || triggers + bound.closed(start, end) > budget) {
                return false;
            }
            long rest = solve(model, start, end, STRETCH, leftColour, rightWall, lead, budget - triggers);
            return combine(Fronts.FREE, needs.of(leftColour, triggers), rest, ENDS_GROUP);
        }

        private boolean addRowWalls(int colours) {
            for (; colours != 0; colours &= colours - 1) {
                int colour = Integer.numberOfTrailingZeros(colours);
                for (int at = bound.next(colour, start); at < end; at = bound.next(colour, at + 1)) {
                    if (addWall(colour, at, ROW_BALL)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private boolean addPlayedWalls(int colours) {
            for (; colours != 0; colours &= colours - 1) {
                int colour = Integer.numberOfTrailingZeros(colours);
                for (int at = start; at <= end && hand[colour] > 0; at++) {
                    if (addWall(colour, at, colour) || (model == Model.NECESSARY && addWall(colour, at, CROWDED))) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Lets the group's next wall be the row's ball at an index, or a ball played before it. */
        private boolean addWall(int colour, int at, int wall) {
            int played = wall == ROW_BALL ? 0 : 1;
            int slack = budget
                    - played
                    - bound.closed(start, at)
                    - bound.open(at + 1 - played, end, colour, WALLS[shape] + 1);
            if (slack < 0) {
                return false;
            }
            if (at > start || model == Model.LOOSE) {
                return split(colour, at, wall, lead, AFTER_GAP[shape], slack);
            }
            // Between two neighbours there is either nothing, or groups that are played whole.
            boolean mayTouch = (lead == SOME_BALL || leads(lead, leftColour, wall)) && AFTER_NO_GAP[shape] >= 0;
            return (mayTouch && split(colour, at, wall, ANYTHING, AFTER_NO_GAP[shape], slack))
                    || (slack >= Rules.RUN && split(colour, at, wall, SOME_BALL, AFTER_GAP[shape], slack));
        }

        private boolean split(int colour, int at, int wall, int gapLead, int nextShape, int slack) {
            int played = wall == ROW_BALL ? 0 : 1;
            int gapBudget = bound.closed(start, at) + slack;
            long own = needs.of(colour, played);
            // The loose fronts can rule a choice out before it is solved (7). With no slack, that saves nothing.
            boolean screens = model != Model.LOOSE && slack > 0;
            long leastRest = screens
                    ? loose(at + 1 - played, end, nextShape, colour, budget - played - bound.closed(start, at))
                    : Fronts.UNKNOWN;
            if (screens && !mayImprove(loose(start, at, STRETCH, leftColour, gapBudget), own, leastRest)) {
                return false;
            }
            long gap = solve(model, start, at, STRETCH, leftColour, wall, gapLead, gapBudget);
            if (gap == Fronts.NONE
                    || cost(cheapestOf(gap)) > gapBudget
                    || (screens && !mayImprove(gap, own, leastRest))) {
                return false;
            }
            int restBudget = budget - played - cost(cheapestOf(gap));
            int restLead = wall == CROWDED ? PLAYED_WALL : ANYTHING;
            long rest = solve(model, at + 1 - played, end, nextShape, colour, rightWall, restLead, restBudget);
            int choice = colour | (played == 1 ? PLAYS_WALL : 0) | (nextShape == FULL ? ENDS_GROUP : 0);
            return combine(gap, own, rest, choice | ADDS_WALL);
        }

        /** Returns whether {@link #combine} would add anything. */
        private boolean mayImprove(long lefts, long own, long rights) {
            for (int left = Fronts.first(lefts); left < Fronts.end(lefts); left++) {
                long part = fronts.need(left) + own;
                for (int right = Fronts.first(rights); right < Fronts.end(rights) && needs.fits(part); right++) {
                    long need = part + fronts.need(right);
                    if (needs.fits(need) && needs.total(need) <= budget && !fronts.covers(mark, needs, need)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Offers every sum of two fronts and a need, and returns whether the front is now complete. */
        private boolean combine(long lefts, long own, long rights, int choice) {
            for (int left = Fronts.first(lefts); left < Fronts.end(lefts); left++) {
                long part = fronts.need(left) + own;
                for (int right = Fronts.first(rights); right < Fronts.end(rights) && needs.fits(part); right++) {
                    long need = part + fronts.need(right);
                    if (needs.fits(need) && needs.total(need) <= budget) {
                        fronts.offer(mark, needs, need, choice, left, right);
                    }
                }
            }
            return rights != Fronts.NONE && isComplete();
        }
    }
}
