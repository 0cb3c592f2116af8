package org.puzzlebox.sudoku.internal.logic;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Follows several assumptions, of which one must be right. What follows from all of them holds, and an assumption that
 * leads to a clash is wrong. The difficulty goes by the nodes of all branches together.
 *
 * @param order that of the candidates. Which of two equally near causes a dynamic chain takes depends on it
 */
record ForcingChains(Chains.Links links, String name, int base, Supplier<int[]> order) implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        Web web = new Web(marks, links.dynamic ? order.get() : Web.AS_IT_STANDS);
        Chains[] ifRight = new Chains[web.size()];
        Chains ifWrong = new Chains(web, links);
        for (int node = 0; node < web.size(); node++) {
            ifRight[node] = new Chains(web, links).follow(2 * node, Integer.MAX_VALUE);
            if (links.dynamic) {
                refute(web, findings, ifRight[node]);
                refute(web, findings, ifWrong.follow(2 * node + 1, Integer.MAX_VALUE));
                if (links != Chains.Links.NISHIO && web.inCell(node) > 1) {
                    agree(web, findings, ifRight[node], ifWrong);
                }
            }
        }
        for (int[] group : web.members) {
            if (links != Chains.Links.NISHIO && group.length > (links.dynamic ? 1 : 2)) {
                agree(
                        web,
                        findings,
                        Arrays.stream(group).mapToObj(node -> ifRight[node]).toArray(Chains[]::new));
            }
        }
    }

    private void refute(Web web, Findings findings, Chains chains) {
        int clash = chains.clash;
        if (clash != Chains.NONE) {
            web.conclude(chains.reached[0] ^ 1, findings);
            findings.because(
                    Chains.difficulty(base, chains.size(clash) + chains.size(clash ^ 1)),
                    name,
                    () -> new Reason(
                            IntStream.concat(chains.candidates(clash), chains.candidates(clash ^ 1)),
                            "If " + web.claim(chains.reached[0]) + ", chains show both that " + web.claim(clash & ~1)
                                    + " and that it is not",
                            List.of(new Proofs(web).chain(chains, clash ^ 1, clash))));
        }
    }

    private void agree(Web web, Findings findings, Chains... branches) {
        for (int i = 0; i < branches[0].count; i++) {
            int literal = branches[0].reached[i];
            int least = 0;
            for (int b = 0; b < branches.length && least >= 0; b++) {
                least = branches[b].depth[literal] == 0 ? -1 : least + branches[b].depth[literal];
            }
            if (least > 0 && findings.wants(Chains.difficulty(base, least))) {
                int nodes = Arrays.stream(branches)
                        .mapToInt(branch -> branch.size(literal))
                        .sum();
                web.conclude(literal, findings);
                findings.because(
                        Chains.difficulty(base, nodes),
                        name,
                        () -> new Reason(
                                Arrays.stream(branches).flatMapToInt(branch -> branch.candidates(literal)),
                                "Whether "
                                        + Arrays.stream(branches)
                                                .map(branch -> web.claim(branch.reached[0])
                                                        .toString())
                                                .collect(joining(" or "))
                                        + ", chains lead to the same end",
                                Arrays.stream(branches)
                                        .map(branch -> new Proofs(web).chain(branch, literal))
                                        .toList()));
            }
        }
    }
}
