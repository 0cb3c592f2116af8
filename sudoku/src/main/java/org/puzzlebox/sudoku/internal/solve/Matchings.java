package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds pigeonholes, which clause learning alone takes exponential time to see.
 *
 * <p>Take two of the four kinds of constraint, such as the cells and the digits that rows lack. Each candidate joins
 * one of either kind, so a solution pairs them all off. If there is no such matching, some constraints together reach
 * too few of the other kind (Hall's theorem). The matchings are kept, and mended by augmenting paths.
 */
final class Matchings {
    private static final int KINDS = 4;
    private static final int NONE = -1;

    private final int[] constraintsOf;
    private final int[][] members;

    /** By the other kind, then by constraint: the candidate that pairs it with one of that kind. */
    private final int[][] partners = new int[KINDS][];

    /** By constraint: the last search for a path that reached it. */
    private final int[] reached;

    private int search;

    Matchings(ExactCover cover) {
        this(cover, cover.members());
    }

    /** Takes the cover's members too, if they are at hand. */
    Matchings(ExactCover cover, int[][] members) {
        constraintsOf = cover.constraintsOf;
        this.members = members;
        reached = new int[cover.constraints];
        for (int kind = 0; kind < KINDS; kind++) {
            partners[kind] = new int[cover.constraints];
            Arrays.fill(partners[kind], NONE);
        }
    }

    /** If the candidates that are not out leave a pigeonhole, returns those that are out but would have opened it. */
    Optional<int[]> refute(IntPredicate out) {
        for (int constraint = 0; constraint < members.length; constraint++) {
            if (members[constraint].length == 0) {
                return Optional.of(new int[0]);
            }
            int own = kindOf(constraint);
            for (int other = own + 1; other < KINDS; other++) {
                int partner = partners[other][constraint];
                if (partner != NONE && out.test(partner)) {
                    unpair(partner, own, other);
                }
                if (partners[other][constraint] == NONE) {
                    search++;
                    if (!augment(constraint, own, other, out)) {
                        return Optional.of(exits(own, other));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private int kindOf(int constraint) {
        int kind = 0;
        while (constraintsOf[KINDS * members[constraint][0] + kind] != constraint) {
            kind++;
        }
        return kind;
    }

    private void unpair(int candidate, int own, int other) {
        partners[other][constraintsOf[KINDS * candidate + own]] = NONE;
        partners[own][constraintsOf[KINDS * candidate + other]] = NONE;
    }

    private boolean augment(int constraint, int own, int other, IntPredicate out) {
        reached[constraint] = search;
        for (int candidate : members[constraint]) {
            int across = constraintsOf[KINDS * candidate + other];
            if (reached[across] != search && !out.test(candidate)) {
                reached[across] = search;
                int holder = partners[own][across];
                if (holder != NONE && out.test(holder)) {
                    unpair(holder, own, other);
                    holder = NONE;
                }
                if (holder == NONE || augment(constraintsOf[KINDS * holder + own], own, other, out)) {
                    partners[other][constraint] = candidate;
                    partners[own][across] = candidate;
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the candidates that lead from a constraint that the failed search reached to one that it did not. */
    private int[] exits(int own, int other) {
        return IntStream.range(0, constraintsOf.length / KINDS)
                .filter(candidate -> reached[constraintsOf[KINDS * candidate + own]] == search
                        && reached[constraintsOf[KINDS * candidate + other]] != search)
                .toArray();
    }
}
