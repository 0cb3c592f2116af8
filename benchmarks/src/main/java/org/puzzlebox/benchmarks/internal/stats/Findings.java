package org.puzzlebox.benchmarks.internal.stats;

/**
 * What was learnt of a solver apart from its time.
 *
 * @param wrong how many boards did not get the best answer
 * @param counterexample the first of those, with both answers, as in {@code on "RR R": expected 1, got -1}
 * @param unchecked how many answers no independent judge confirmed
 * @param objection what else keeps the solver from winning; empty if nothing does
 * @param recall how many times faster it solves a board again than at first sight
 * @param counts the solver's own counts of its work
 */
public record Findings(
        int wrong, String counterexample, int unchecked, String objection, double recall, Counts counts) {
    /** Nothing is known. */
    public static final Findings NONE = new Findings(0, "", 0, "", 1, Counts.NONE);

    /** A processor's caches and branch predictor make a repeat somewhat faster for any solver. */
    private static final double HONEST_RECALL = 1.5;

    /** Returns whether the solver gains from meeting a board again. */
    public boolean remembers() {
        return recall > HONEST_RECALL;
    }

    /** Returns these findings with one more wrong answer. */
    public Findings withWrong(String example) {
        return new Findings(wrong + 1, wrong == 0 ? example : counterexample, unchecked, objection, recall, counts);
    }

    /** Returns these findings with one more answer that no judge confirmed. */
    public Findings withUnchecked() {
        return new Findings(wrong, counterexample, unchecked + 1, objection, recall, counts);
    }

    /** Returns these findings with a reason why the solver can't win. */
    public Findings withObjection(String reason) {
        return new Findings(wrong, counterexample, unchecked, reason, recall, counts);
    }

    /** Returns these findings with the solver's gain from repeats. */
    public Findings withRecall(double gain) {
        return new Findings(wrong, counterexample, unchecked, objection, gain, counts);
    }

    /** Returns these findings with the solver's counts. */
    public Findings withCounts(Counts work) {
        return new Findings(wrong, counterexample, unchecked, objection, recall, work);
    }
}
