package org.puzzlebox.sudoku.internal.logic;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The engine of all chains: follows one assumption breadth first, and knows which literals each conclusion rests on. */
final class Chains {
    static final int NONE = -1;

    /** The links that a chain may use. */
    enum Links {
        /** Those among the places of one digit. */
        X(false, true, false),
        /** Those that run through cells with two candidates. */
        Y(true, false, false),
        XY(true, true, false),
        /** Those of one digit, and also the ones that the assumption itself opens up. */
        NISHIO(false, true, true),
        DYNAMIC(true, true, true),
        /** Besides, what locked candidates, pairs and X-wings then remove. */
        PLUS(true, true, true);

        final boolean inCells;
        final boolean inUnits;
        final boolean dynamic;

        Links(boolean inCells, boolean inUnits, boolean dynamic) {
            this.inCells = inCells;
            this.inUnits = inUnits;
            this.dynamic = dynamic;
        }
    }

    private final Web web;
    private final Links links;

    /** The literals that have been reached, in order. */
    final int[] reached;

    int count;

    /** A literal that was reached together with its opposite, or {@link #NONE}. */
    int clash = NONE;

    /** By literal: how many links lead to it, counting the assumption as one; 0 if it has not been reached. */
    final int[] depth;

    /** By literal: the one that led to it; and one or two groups whose other nodes that were wrong by then did too. */
    private final int[] parent;

    private final int[] via;
    private final int[] alsoVia;

    /** By node: when it was struck out, from 1; and by group: how many of its nodes have been. */
    private final int[] struck;

    private final int[] losses;
    private final int[] sizes;
    private int strikes;

    Chains(Web web, Links links) {
        this.web = web;
        this.links = links;
        int literals = 2 * web.size();
        reached = new int[literals];
        depth = new int[literals];
        parent = new int[literals];
        via = new int[links.dynamic ? literals : 0];
        alsoVia = new int[via.length];
        sizes = new int[via.length];
        struck = new int[via.length / 2];
        losses = new int[links.dynamic ? web.members.length : 0];
    }

    /** Returns the difficulty of a chain: a tenth more for each of 4, 6, 8, 12, 16, 24 … that its nodes, less 2, exceed. */
    static int difficulty(int base, int nodes) {
        int tenths = base;
        for (int bar = 4; nodes - 2 > bar; bar += Integer.highestOneBit(bar) / 2) {
            tenths++;
        }
        return tenths;
    }

    /** Forgets the last assumption, and follows another for at most so many links. A dynamic chain ends at a clash. */
    Chains follow(int assumption, int deepest) {
        for (int i = 0; i < count; i++) {
            depth[reached[i]] = 0;
        }
        Arrays.fill(struck, 0);
        Arrays.fill(losses, 0);
        Arrays.fill(sizes, 0);
        count = strikes = 0;
        clash = NONE;
        reach(assumption, NONE, NONE, NONE);
        // What is right is drawn on at once, so a literal that is wrong waits only for others that are.
        for (int next = 0; !(links.dynamic && clash != NONE); next++) {
            if (next == count && !(links == Links.PLUS && Patterns.extend(web, this))) {
                break;
            } else if (reached[next] % 2 == 1 && depth[reached[next]] < deepest) {
                strike(reached[next]);
            }
        }
        return this;
    }

    /** Adds a literal, unless it has been reached, and if it is right also all that it makes wrong. */
    void reach(int literal, int from, int group, int otherGroup) {
        if (depth[literal] != 0 || (links.dynamic && clash != NONE)) {
            return;
        }
        depth[literal] = from == NONE ? 1 : depth[from] + 1;
        parent[literal] = from;
        reached[count++] = literal;
        clash = clash == NONE && depth[literal ^ 1] != 0 ? literal : clash;
        if (links.dynamic) {
            via[literal] = group;
            alsoVia[literal] = otherGroup;
        }
        if (literal % 2 == 0) {
            int[] rivals = web.rivals[literal / 2];
            for (int i = links.inCells ? 0 : web.inCell(literal / 2); i < rivals.length; i++) {
                if (depth[2 * rivals[i] + 1] == 0) {
                    reach(2 * rivals[i] + 1, literal, NONE, NONE);
                }
            }
        }
    }

    /** A group that has one node left makes it right. */
    private void strike(int literal) {
        int node = literal / 2;
        if (links.dynamic) {
            struck[node] = ++strikes;
        }
        for (int kind = 0; kind < 4; kind++) {
            int group = web.groups[4 * node + kind];
            int[] members = web.members[group];
            int left = members.length - (links.dynamic ? ++losses[group] : 1);
            for (int i = 0; left == 1 && (kind == 0 ? links.inCells : links.inUnits) && i < members.length; i++) {
                if (members[i] != node && !(links.dynamic && isStruck(members[i]))) {
                    reach(2 * members[i], literal, group, NONE);
                }
            }
        }
    }

    boolean isStruck(int node) {
        return struck[node] != 0;
    }

    /** Returns how many nodes of a group are not struck out. */
    int left(int group) {
        return web.members[group].length - losses[group];
    }

    /** Returns how many literals a conclusion rests on, with itself. */
    int size(int literal) {
        if (links.dynamic && sizes[literal] == 0) {
            sizes[literal] = grounds(literal).cardinality();
        }
        return links.dynamic ? sizes[literal] : depth[literal];
    }

    /** Returns the candidates that a conclusion rests on, from the assumption on. */
    IntStream candidates(int literal) {
        BitSet grounds = grounds(literal);
        return Arrays.stream(reached, 0, count).filter(grounds::get).map(each -> web.candidates[each / 2]);
    }

    /** Returns the literals from which one follows directly. It must not be the assumption. */
    int[] premises(int literal) {
        int cause = parent[literal];
        if (!links.dynamic || via[literal] == NONE) {
            return new int[] {cause};
        }
        return Arrays.stream(groups(literal))
                .flatMap(group -> Arrays.stream(web.members[group]))
                .filter(node -> isStruck(node) && struck[node] <= struck[cause / 2])
                .map(node -> 2 * node + 1)
                .distinct()
                .toArray();
    }

    /** Returns the groups whose losses led to a literal. There are none if it is wrong because a rival is right. */
    int[] groups(int literal) {
        if (links.dynamic) {
            return IntStream.of(via[literal], alsoVia[literal])
                    .filter(group -> group != NONE)
                    .distinct()
                    .toArray();
        }
        // A chain that is not dynamic records no groups, since it only makes a node right as the other one of two.
        int node = literal / 2;
        return Arrays.stream(web.groups, 4 * node, 4 * node + 4)
                .filter(group -> literal % 2 == 0
                        && web.members[group].length == 2
                        && Ints.contains(web.members[group], parent[literal] / 2))
                .limit(1)
                .toArray();
    }

    private BitSet grounds(int literal) {
        BitSet grounds = new BitSet(depth.length);
        gather(literal, grounds);
        return grounds;
    }

    private void gather(int literal, BitSet grounds) {
        for (int at = literal; at != NONE && !grounds.get(at); at = parent[at]) {
            grounds.set(at);
            if (links.dynamic && via[at] != NONE) {
                gather(via[at], struck[parent[at] / 2], grounds);
                gather(alsoVia[at], struck[parent[at] / 2], grounds);
            }
        }
    }

    private void gather(int group, int before, BitSet grounds) {
        for (int i = 0; group != NONE && i < web.members[group].length; i++) {
            int node = web.members[group][i];
            if (isStruck(node) && struck[node] < before) {
                gather(2 * node + 1, grounds);
            }
        }
    }

    /** Returns the literal that was last struck out among some groups, or {@link #NONE}. */
    int lastStruck(int... groups) {
        return Arrays.stream(groups)
                .flatMap(group -> Arrays.stream(web.members[group]))
                .filter(this::isStruck)
                .reduce((a, b) -> struck[a] > struck[b] ? a : b)
                .stream()
                .map(node -> 2 * node + 1)
                .findFirst()
                .orElse(NONE);
    }
}
