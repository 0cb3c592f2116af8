package org.puzzlebox.sudoku.internal.logic;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlebox.sudoku.Chain;
import org.puzzlebox.sudoku.Claim;
import org.puzzlebox.sudoku.Link;

/**
 * Writes out what {@link Chains} found as links, with their words. Only a hint needs that, so whatever can be worked out
 * here is not recorded during the search.
 */
record Proofs(Web web) {
    /** Returns the chain from the assumption to some literals that were reached. It ends in the last of them. */
    Chain chain(Chains chains, int... literals) {
        List<Link> links = new ArrayList<>();
        BitSet shown = new BitSet();
        shown.set(chains.reached[0]);
        for (int literal : literals) {
            derive(chains, literal, shown, links);
        }
        return new Chain(web.claim(chains.reached[0]), links);
    }

    /** Goes depth first, so that a player follows one line of thought to its end before the next begins. */
    private void derive(Chains chains, int literal, BitSet shown, List<Link> links) {
        if (!shown.get(literal)) {
            shown.set(literal);
            int[] premises = chains.premises(literal);
            for (int premise : premises) {
                derive(chains, premise, shown, links);
            }
            int[] groups = chains.groups(literal);
            if (groups.length == 0) {
                links.add(weak(premises[0] / 2, literal / 2));
            } else if (literal % 2 == 0) {
                links.add(strong(premises, groups[0], literal / 2));
            } else {
                links.add(pattern(premises, groups, literal / 2));
            }
        }
    }

    /** Returns the two cases that rule out the rivals of two nodes: the first is right, or a chain makes the second so. */
    List<Chain> eitherEnd(Chains chains, int start, int end) {
        int[] rivals = Arrays.stream(web.rivals[end])
                .filter(rival -> web.areRivals(rival, start))
                .sorted()
                .toArray();
        List<Link> ifWrong = new ArrayList<>(chain(chains, 2 * end).links());
        List<Link> ifRight = new ArrayList<>();
        for (int rival : rivals) {
            ifWrong.add(weak(end, rival));
            ifRight.add(weak(start, rival));
        }
        return List.of(new Chain(web.claim(2 * start + 1), ifWrong), new Chain(web.claim(2 * start), ifRight));
    }

    private Link weak(int right, int wrong) {
        Claim premise = web.claim(2 * right);
        Claim conclusion = web.claim(2 * wrong + 1);
        String effect = web.cell(right) == web.cell(wrong)
                ? "it is not " + digit(wrong)
                : conclusion + ", as both are in "
                        + Words.unit(unitsWith(right, wrong).findFirst().orElseThrow());
        return new Link(Link.Kind.WEAK, List.of(premise), List.of(), conclusion, premise + ", so " + effect + ".");
    }

    private Link strong(int[] premises, int group, int right) {
        Claim conclusion = web.claim(2 * right);
        String effect = isCell(group)
                ? "it is " + digit(right) + ", its last candidate"
                : conclusion + ", the last place for " + digit(right) + " in " + unit(group);
        return new Link(
                Link.Kind.STRONG, claims(premises), List.of(), conclusion, ruledOut(premises) + ", so " + effect + ".");
    }

    private Link pattern(int[] premises, int[] groups, int wrong) {
        Link.Kind kind = kind(groups);
        Claim conclusion = web.claim(2 * wrong + 1);
        String shape = Arrays.stream(groups)
                .mapToObj(group -> choice(group, left(group, premises)))
                .collect(joining(" and "));
        IntStream nodes = Arrays.stream(groups).flatMap(group -> left(group, premises));
        return new Link(
                kind,
                claims(premises),
                Hints.candidates(nodes.map(node -> web.candidates[node])),
                conclusion,
                ruledOut(premises) + ", so " + shape + ", and by " + name(kind) + " " + conclusion + ".");
    }

    private Link.Kind kind(int[] groups) {
        if (groups.length == 1) {
            return Link.Kind.LOCKED_CANDIDATES;
        } else if (isCell(groups[0])) {
            return Link.Kind.NAKED_PAIR;
        }
        boolean oneDigit = web.digit(web.members[groups[0]][0]) == web.digit(web.members[groups[1]][0]);
        return oneDigit ? Link.Kind.X_WING : Link.Kind.HIDDEN_PAIR;
    }

    private static String name(Link.Kind kind) {
        return switch (kind) {
            case NAKED_PAIR -> "this naked pair";
            case HIDDEN_PAIR -> "this hidden pair";
            case X_WING -> "this X-wing";
            default -> "these locked candidates";
        };
    }

    /** Returns the nodes of a group that some premises don't rule out. */
    private IntStream left(int group, int[] premises) {
        return Arrays.stream(web.members[group])
                .filter(node -> Arrays.stream(premises).noneMatch(premise -> premise / 2 == node));
    }

    /** Says that one of some nodes of a group is right. */
    private String choice(int group, IntStream nodes) {
        int first = web.members[group][0];
        return isCell(group)
                ? cell(first) + " is " + or(nodes.mapToObj(this::digit))
                : "the " + digit(first) + " of " + unit(group) + " is in " + or(nodes.mapToObj(this::cell));
    }

    /** Says that some literals' nodes are wrong, and names a cell or a digit that they all share only once. */
    private String ruledOut(int[] premises) {
        int[] nodes = Arrays.stream(premises).map(premise -> premise / 2).toArray();
        if (Arrays.stream(nodes).allMatch(node -> web.cell(node) == web.cell(nodes[0]))) {
            return cell(nodes[0]) + " is not " + or(Arrays.stream(nodes).mapToObj(this::digit));
        } else if (Arrays.stream(nodes).allMatch(node -> web.digit(node) == web.digit(nodes[0]))) {
            return Words.cells(Arrays.stream(nodes).map(web::cell).sorted()) + " are not " + digit(nodes[0]);
        }
        return Words.list(claims(premises).stream().map(Claim::toString));
    }

    private static String or(Stream<String> items) {
        return items.sorted().collect(joining(" or "));
    }

    private List<Claim> claims(int[] literals) {
        return Arrays.stream(literals).mapToObj(web::claim).toList();
    }

    private boolean isCell(int group) {
        return web.groups[4 * web.members[group][0]] == group;
    }

    /** Names a unit in which the nodes of a group are the only places of their digit. */
    private String unit(int group) {
        int[] nodes = web.members[group];
        return Words.unit(unitsWith(nodes)
                .filter(unit -> Geometry.size(web.marks.places(unit, web.digit(nodes[0]))) == nodes.length)
                .findFirst()
                .orElseThrow());
    }

    private IntStream unitsWith(int... nodes) {
        int first = 3 * web.cell(nodes[0]);
        return Arrays.stream(Geometry.UNIT, first, first + 3)
                .filter(unit -> Arrays.stream(nodes).allMatch(node -> Geometry.placeIn(unit, web.cell(node)) != 0));
    }

    private String cell(int node) {
        return Words.cell(web.cell(node));
    }

    private String digit(int node) {
        return Integer.toString(web.digit(node) + 1);
    }
}
