package org.puzzlebox.sudoku.internal.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a dynamic chain that is stuck can still remove: by locked candidates, and then by pairs and X-wings. */
final class Patterns {
    private Patterns() {}

    /** Returns whether the chain got any further. */
    static boolean extend(Web web, Chains chains) {
        int before = chains.count;
        List<int[]> pairs = new ArrayList<>();
        for (int group = 0; group < web.members.length; group++) {
            if (chains.left(group) == 2 || chains.left(group) == 3) {
                int[] left = Arrays.stream(web.members[group])
                        .filter(node -> !chains.isStruck(node))
                        .toArray();
                if (left.length < web.members[group].length) {
                    strikeRivals(web, chains, left, group, group);
                }
                if (left.length == 2) {
                    pairs.add(new int[] {left[0], left[1], group});
                }
            }
        }
        for (int i = 0; i < pairs.size() && chains.count == before; i++) {
            for (int[] other : pairs.subList(0, i)) {
                int[] one = pairs.get(i);
                for (int turn = 0; turn < 2; turn++) {
                    // Two groups of two that exclude each other crosswise have a right node in either pair of rivals.
                    if (web.areRivals(one[0], other[turn])
                            && web.areRivals(one[1], other[1 - turn])
                            && one[0] != other[1 - turn]
                            && one[1] != other[turn]) {
                        strikeRivals(web, chains, new int[] {one[0], other[turn]}, one[2], other[2]);
                        strikeRivals(web, chains, new int[] {one[1], other[1 - turn]}, one[2], other[2]);
                    }
                }
            }
        }
        return chains.count > before;
    }

    /** One of some nodes is right, so the rivals of them all are wrong. */
    private static void strikeRivals(Web web, Chains chains, int[] nodes, int group, int otherGroup) {
        for (int rival : web.rivals[nodes[0]]) {
            if (!chains.isStruck(rival)
                    && web.areRivals(rival, nodes[1])
                    && web.areRivals(rival, nodes[nodes.length - 1])) {
                int cause = chains.lastStruck(group, otherGroup);
                if (cause != Chains.NONE) {
                    chains.reach(2 * rival + 1, cause, group, otherGroup);
                }
            }
        }
    }
}
