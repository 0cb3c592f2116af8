package org.puzzlebox.sudoku.internal.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlebox.sudoku.Claim;

/**
 * The candidates as a graph for chains. A <em>group</em> is a cell's candidates, or a digit's in a unit: exactly one of
 * them is right. Literal {@code 2n} says that node {@code n} is right, and {@code 2n + 1} that it is wrong.
 *
 * <p>Nodes and groups are numbered in an order that the caller gives. Everything that chains do follows that order.
 */
final class Web {
    /** The orders of a grid as it stands. */
    static final int[] AS_IT_STANDS = IntStream.range(0, 729).toArray();

    /** The pencil marks that it was made from. */
    final Marks marks;

    /** By node: cell × 9 + digit. */
    final int[] candidates;

    /** By group: its nodes. */
    final int[][] members;

    /** By node × 4: its groups, of which the first is its cell. */
    final int[] groups;

    /** By node: the others of its cell, and then those of its digit in its units. */
    final int[][] rivals;

    /** Takes all 729 candidates in some order. */
    Web(Marks marks, int[] order) {
        this.marks = marks;
        int[] nodeOf = new int[729];
        int[] found = new int[729];
        int count = 0;
        for (int candidate : order) {
            nodeOf[candidate] = count;
            found[count] = candidate;
            count += (marks.digits[candidate / 9] >>> (candidate % 9)) & 1;
        }
        candidates = Arrays.copyOf(found, count);
        List<int[]> cells = new ArrayList<>();
        List<int[]> units = new ArrayList<>();
        for (int at = 0; at < 81 + marks.places.length; at++) {
            int set = at < 81 ? marks.digits[at] : marks.places[at - 81];
            int[] nodes = new int[Geometry.size(set)];
            for (int i = 0; set != 0; set &= set - 1) {
                int member = Geometry.first(set);
                nodes[i++] = nodeOf[at < 81 ? 9 * at + member : 9 * Geometry.CELLS[at / 9 - 9][member] + at % 9];
            }
            Arrays.sort(nodes);
            if (nodes.length > 0) {
                (at < 81 ? cells : units).add(nodes);
            }
        }
        cells.sort(Arrays::compare);
        units.sort(Arrays::compare);
        cells.addAll(units);
        members = cells.toArray(new int[0][]);
        groups = new int[4 * count];
        int[] joined = new int[count];
        for (int group = 0; group < members.length; group++) {
            for (int node : members[group]) {
                groups[4 * node + joined[node]++] = group;
            }
        }
        rivals = new int[count][];
        for (int node = 0; node < count; node++) {
            rivals[node] = rivalsOf(node, found, joined);
        }
    }

    private int[] rivalsOf(int node, int[] found, int[] lastSeenBy) {
        int count = 0;
        lastSeenBy[node] = ~node;
        for (int at = 4 * node; at < 4 * node + 4; at++) {
            for (int other : members[groups[at]]) {
                if (lastSeenBy[other] != ~node) {
                    lastSeenBy[other] = ~node;
                    found[count++] = other;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    int size() {
        return candidates.length;
    }

    int cell(int node) {
        return candidates[node] / 9;
    }

    int digit(int node) {
        return candidates[node] % 9;
    }

    /** Returns how many of a node's rivals are in its cell. */
    int inCell(int node) {
        return members[groups[4 * node]].length - 1;
    }

    boolean areRivals(int node, int other) {
        return cell(node) == cell(other)
                ? node != other
                : digit(node) == digit(other) && Geometry.sees(cell(node), cell(other));
    }

    /** Notes what a literal says as the effect of a step. */
    void conclude(int literal, Findings findings) {
        if (literal % 2 == 0) {
            findings.place(cell(literal / 2), digit(literal / 2));
        } else {
            findings.remove(cell(literal / 2), 1 << digit(literal / 2));
        }
    }

    Claim claim(int literal) {
        return new Claim(Hints.candidate(candidates[literal / 2]), literal % 2 == 0);
    }
}
