package org.puzzlebox.sudoku;

import java.util.List;

/**
 * One inference of a {@link Chain}. To draw it, draw an arrow from each premise to the conclusion.
 *
 * @param kind the rule by which the conclusion follows
 * @param premises the earlier claims of the chain that it rests on. There is one, unless the chain is dynamic
 * @param pattern the candidates of the locked candidates, pair or X-wing that the premises leave. A weak or strong link
 *     has none
 * @param conclusion what follows from the premises and the pencil marks
 * @param sentence the inference in words for a player, who counts rows and columns from 1
 */
public record Link(Kind kind, List<Claim> premises, List<Candidate> pattern, Claim conclusion, String sentence) {
    /** Makes a link with its own copies of the lists. */
    public Link {
        premises = List.copyOf(premises);
        pattern = List.copyOf(pattern);
    }

    /** Returns the sentence. */
    @Override
    public String toString() {
        return sentence;
    }

    /**
     * The rules that a link can use. A unit is a row, a column or a box. Only the technique {@code dynamic forcing
     * chains plus} needs more than weak and strong links.
     */
    public enum Kind {
        /** A cell is a digit. So it is no other digit, and no other cell of its units is that digit. */
        WEAK,
        /** All but one of a cell's candidates, or of a digit's places in a unit, are ruled out. So the last one holds. */
        STRONG,
        /** The places that are left for a digit in one unit all lie in a second unit, whose other cells lose the digit. */
        LOCKED_CANDIDATES,
        /** Two cells of a unit have the same two candidates left, so the unit's other cells lose those digits. */
        NAKED_PAIR,
        /** Two digits have the same two places left, so those cells lose their other candidates. */
        HIDDEN_PAIR,
        /** A digit has two places left in each of two units. They lie in two other units, whose other cells lose it. */
        X_WING
    }
}
