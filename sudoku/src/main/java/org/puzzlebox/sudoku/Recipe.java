package org.puzzlebox.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Range;
import org.puzzlebox.Workload;
import org.puzzlebox.sudoku.internal.generate.Order;
import org.puzzlebox.sudoku.internal.grid.Shape;

/** What a generated puzzle is to be like. It is immutable. Each method throws {@link IllegalArgumentException} for nonsense. */
public final class Recipe {
    /** A 9×9 puzzle with no clue to spare, of any rating. */
    public static final Recipe ANY = new Recipe(Order.ANY);

    private final Order order;

    /** How the cells that hold clues lie. */
    public enum Symmetry {
        /** Anyhow. */
        NONE,
        /** The same after half a turn. */
        ROTATIONAL,
        /** The same on the left and on the right. */
        MIRROR,
        /** The same on both sides of the main diagonal. */
        DIAGONAL
    }

    private Recipe(Order order) {
        this.order = order;
    }

    /** Asks for 4, 6, 9, 12, 16 or 25 rows. Only 9 can be rated. */
    public Recipe size(int size) {
        Shape shape =
                Shape.ofSize(size).orElseThrow(() -> new IllegalArgumentException("the sizes are " + Shape.SIZES));
        return new Recipe(new Order(shape, order.tenths(), order.clues(), order.symmetry()));
    }

    /** Asks for a rating in a range, with both ends. */
    public Recipe rating(double least, double most) {
        checkArgument(least >= 0 && least <= most, "%s to %s is no range of ratings", least, most);
        Range<Integer> tenths = Range.closed((int) Math.ceil(10 * least - 1e-6), (int)
                Math.max(Math.ceil(10 * least - 1e-6), Math.floor(10 * most + 1e-6)));
        checkArgument(tenths.upperEndpoint() <= 10 * most + 1e-6, "ratings are whole tenths");
        return new Recipe(new Order(order.shape(), tenths, order.clues(), order.symmetry()));
    }

    /** Asks for a rating of some grade. */
    public Recipe grade(Grade grade) {
        return rating(grade.least, grade.most);
    }

    /** Asks for a number of clues in a range, with both ends. */
    public Recipe clues(int least, int most) {
        checkArgument(least >= 0 && least <= most, "%s to %s is no range of clues", least, most);
        return new Recipe(new Order(order.shape(), order.tenths(), Range.closed(least, most), order.symmetry()));
    }

    /** Asks for a symmetry. */
    public Recipe symmetry(Symmetry symmetry) {
        return new Recipe(new Order(order.shape(), order.tenths(), order.clues(), symmetry));
    }

    /**
     * Returns a puzzle with one solution. The same seed gives the same puzzle, as {@code puzzlebox generate} does first.
     *
     * @throws IllegalArgumentException with the reason, if a bounded search finds none
     */
    public Grid generate(long seed) {
        return workload().boards(seed).findFirst().orElseThrow();
    }

    /** Returns an endless source of such puzzles. */
    public Workload<Grid> workload() {
        return order.workload();
    }
}
