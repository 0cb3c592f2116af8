package org.puzzlebox.sudoku;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * One step toward the solution, or a mistake to mend. {@link Play#hint} gives one, and {@link Play#follow} takes it.
 *
 * @param technique the name of the step, such as {@code hidden single}. For a mistake it is {@link #WRONG_ENTRY} or
 *     {@link #MISSING_MARK}
 * @param difficulty the step's rating on the scale of Sudoku Explainer 1.2.1, or 0 for a mistake
 * @param involved the candidates that make the pattern or chain, or that the mistake is about
 * @param placed the digits that the step fills in
 * @param removed the candidates that the step rules out, or the entry that is wrong
 * @param sentence the reason and the effect in one sentence for a player, who counts rows and columns from 1
 * @param chains the proof of a step that uses chains, and empty for any other. See {@link #chains()}
 */
public record Hint(
        String technique,
        double difficulty,
        List<Candidate> involved,
        List<Candidate> placed,
        List<Candidate> removed,
        String sentence,
        List<Chain> chains) {
    /** The technique of a hint that says that the player has entered a wrong digit. */
    public static final String WRONG_ENTRY = "wrong entry";

    /** The technique of a hint that says that a cell's pencil marks lack its digit, which is the one that is involved. */
    public static final String MISSING_MARK = "missing mark";

    /** Makes a hint with its own copies of the lists. */
    public Hint {
        involved = List.copyOf(involved);
        placed = List.copyOf(placed);
        removed = List.copyOf(removed);
        chains = List.copyOf(chains);
    }

    /** Makes a hint that has no chains. */
    public Hint(
            String technique,
            double difficulty,
            List<Candidate> involved,
            List<Candidate> placed,
            List<Candidate> removed,
            String sentence) {
        this(technique, difficulty, involved, placed, removed, sentence, List.of());
    }

    /**
     * Returns the chains that prove the step, or none if its technique uses no chains. A proof has one of two forms.
     *
     * <ul>
     *   <li>A single chain is a proof by contradiction. Its conclusion is the opposite of one of its earlier claims, so
     *       the step is the opposite of its assumption.
     *   <li>Several chains are a proof by cases. One of their assumptions must be true, and every chain ends in what
     *       the step places or removes. If it removes several candidates, every chain ends with a link for each.
     * </ul>
     */
    @Override
    public List<Chain> chains() {
        return chains;
    }

    /** Returns the cells of the candidates that are involved, for an app to highlight. */
    public List<Validity.Cell> cells() {
        return involved.stream()
                .map(each -> new Validity.Cell(each.row(), each.column()))
                .distinct()
                .toList();
    }

    /** Returns the technique, the difficulty and the sentence on one line, and any chains below it. */
    @Override
    public String toString() {
        return technique + " (" + difficulty + "): " + sentence
                + chains.stream().map(chain -> "\n" + chain).collect(joining());
    }
}
