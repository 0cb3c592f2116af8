package org.puzzlebox.sudoku.internal.logic;

import java.util.List;

/**
 * If one candidate is wrong, a chain of single links makes another right, so the rivals of both are wrong. That is from
 * 6.6 for one digit, and from 7.0 otherwise. If the two are rivals themselves, the chain is a cycle, which is from 6.5
 * for one digit or through cells with two candidates.
 */
final class SimpleChain implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        Web web = new Web(marks, Web.AS_IT_STANDS);
        search(web, findings, Chains.Links.X, new Kind(65, "X-cycle"), new Kind(66, "X-chain"));
        search(web, findings, Chains.Links.Y, new Kind(65, "Y-cycle"), new Kind(70, "forcing chain"));
        search(web, findings, Chains.Links.XY, new Kind(70, "cycle"), new Kind(70, "forcing chain"));
    }

    private record Kind(int base, String name) {}

    private static void search(Web web, Findings findings, Chains.Links links, Kind cycle, Kind open) {
        Chains chains = new Chains(web, links);
        int[] rivalOf = new int[web.size()];
        int deepest = 2 * web.size();
        for (int start = 0; start < web.size() && findings.wants(cycle.base); start++) {
            while (!findings.wants(Chains.difficulty(cycle.base, deepest))) {
                deepest--;
            }
            chains.follow(2 * start + 1, deepest);
            for (int rival : web.rivals[start]) {
                rivalOf[rival] = start + 1;
            }
            for (int i = 1; i < chains.count; i++) {
                int end = chains.reached[i] / 2;
                // The same chain is found from its other end. One of a single link is locked candidates.
                if (chains.reached[i] % 2 == 0 && end >= start && chains.depth[2 * end] > 2) {
                    boolean closed = rivalOf[end] == start + 1 && web.digit(end) == web.digit(start);
                    note(web, findings, start, end, rivalOf);
                    // An open chain also counts what it removes, at both of its ends.
                    int nodes = chains.depth[2 * end] + (closed || end == start ? 0 : 2);
                    Kind kind = closed ? cycle : open;

                    int from = start;
                    findings.because(
                            Chains.difficulty(kind.base, nodes), kind.name, () -> reason(web, chains, from, end));
                }
            }
        }
    }

    private static Reason reason(Web web, Chains chains, int start, int end) {
        Proofs proofs = new Proofs(web);
        return new Reason(
                chains.candidates(2 * end),
                "If " + web.claim(2 * start + 1) + ", a chain shows that " + web.claim(2 * end),
                end == start ? List.of(proofs.chain(chains, 2 * end)) : proofs.eitherEnd(chains, start, end));
    }

    private static void note(Web web, Findings findings, int start, int end, int[] rivalOf) {
        if (end == start) {
            web.conclude(2 * start, findings);
            return;
        }
        for (int rival : web.rivals[end]) {
            if (rivalOf[rival] == start + 1) {
                web.conclude(2 * rival + 1, findings);
            }
        }
    }
}
