package org.puzzlebox.sudoku;

import java.util.List;

/**
 * One step toward the solution.
 *
 * @param technique such as {@code hidden single}; or {@link #WRONG_ENTRY} or {@link #MISSING_MARK}
 * @param difficulty on Sudoku Explainer's scale; 0 for a mistake
 * @param involved the candidates that make the pattern or chain, or that the mistake is about
 * @param placed what the step fills in
 * @param removed the candidates that it rules out, or the entry that is wrong
 * @param sentence says it all to a player, who counts from 1
 */
public record Hint(
        String technique,
        double difficulty,
        List<Candidate> involved,
        List<Candidate> placed,
        List<Candidate> removed,
        String sentence) {
    /** The player has entered a wrong digit. */
    public static final String WRONG_ENTRY = "wrong entry";

    /** A cell's pencil marks lack its digit, which is the one that is involved. */
    public static final String MISSING_MARK = "missing mark";

    /** Copies the lists. */
    public Hint {
        involved = List.copyOf(involved);
        placed = List.copyOf(placed);
        removed = List.copyOf(removed);
    }

    /** Returns the cells of the candidates that are involved. */
    public List<Validity.Cell> cells() {
        return involved.stream()
                .map(each -> new Validity.Cell(each.row(), each.column()))
                .distinct()
                .toList();
    }
}
