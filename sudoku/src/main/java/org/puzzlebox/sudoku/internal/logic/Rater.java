package org.puzzlebox.sudoku.internal.logic;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Hint;
import org.puzzlebox.sudoku.Rating;
import org.puzzlebox.sudoku.internal.canonical.Minlex;
import org.puzzlebox.sudoku.internal.grid.Shared;

/**
 * Solves a puzzle that has one solution by always taking the easiest steps, and so rates it.
 *
 * <p>All steps that are equally easy are taken at once, and dynamic chains go by the order of the puzzle's canonical
 * form. So no choice depends on how the puzzle is arranged, and equivalent puzzles get equal ratings.
 */
public final class Rater {
    /** The difficulty, in tenths, of what no technique can do. */
    public static final int BEYOND = 95;

    private static final String GUESS = "trial and error";

    private final Marks marks;
    private final Findings findings;
    private final List<Level> levels;
    private final Supplier<int[]> order;
    private int hardest;
    private String name = "none";

    /**
     * A technique, and the least difficulty of its steps.
     *
     * @param from it is only tried once the puzzle is known to be so hard
     * @param until it is no longer tried once the puzzle is so hard that another technique does its work
     */
    private record Level(int tenths, Technique technique, int from, int until) {
        Level(int tenths, Technique technique) {
            this(tenths, technique, 0, Integer.MAX_VALUE);
        }
    }

    /** The techniques that depend on no order, as the scale tries them. */
    private static final ImmutableList<Level> LEVELS = ImmutableList.of(
            new Level(10, new HiddenSingle()),
            new Level(23, new NakedSingle(), 23, Integer.MAX_VALUE),
            new Level(17, new Locking(true), 0, 26),
            new Level(20, new HiddenSubset(2, true, 20), 0, 34),
            new Level(23, new NakedSingle(), 0, 23),
            new Level(25, new HiddenSubset(3, true, 25), 0, 40),
            new Level(26, new Locking(false)),
            new Level(30, new NakedSubset(2, 30)),
            new Level(32, new Fish(2, "X-wing", 32)),
            new Level(34, new HiddenSubset(2, false, 34)),
            new Level(36, new NakedSubset(3, 36)),
            new Level(38, new Fish(3, "swordfish", 38)),
            new Level(40, new HiddenSubset(3, false, 40)),
            new Level(42, new Wing(2, "XY-wing", 42)),
            new Level(44, new Wing(3, "XYZ-wing", 44)),
            new Level(45, new UniqueLoop()),
            new Level(50, new NakedSubset(4, 50)),
            new Level(52, new Fish(4, "jellyfish", 52)),
            new Level(54, new HiddenSubset(4, false, 54)),
            new Level(56, new Grave()),
            new Level(62, new AlignedExclusion(2, "aligned pair exclusion", 62)),
            new Level(65, new SimpleChain()),
            new Level(75, new AlignedExclusion(3, "aligned triple exclusion", 75)));

    private Rater(Grid puzzle, Marks marks, int explained) {
        this.marks = marks;
        findings = new Findings(marks, explained);
        order = Suppliers.memoize(() -> new Minlex().of(puzzle).order());
        levels = new ArrayList<>(LEVELS);
        addChains(Chains.Links.NISHIO, "Nishio", 75);
        addChains(Chains.Links.XY, "multiple forcing chains", 80);
        addChains(Chains.Links.DYNAMIC, "dynamic forcing chains", 85);
        addChains(Chains.Links.PLUS, "dynamic forcing chains plus", 90);
    }

    private void addChains(Chains.Links links, String called, int tenths) {
        levels.add(new Level(tenths, new ForcingChains(links, called, tenths, order)));
    }

    /** Rates a puzzle. */
    public static Rating.Rated rate(Grid puzzle) {
        return rate(puzzle, Integer.MAX_VALUE);
    }

    /** Does the same, but gives up as soon as the puzzle is known to be harder than so many tenths. */
    public static Rating.Rated rate(Grid puzzle, int most) {
        return new Rater(puzzle, new Marks(puzzle), 0).solve(most, steps -> {});
    }

    /** Does the same, and hands over each set of steps that is taken at once. */
    public static Rating.Rated explain(Grid puzzle, Consumer<List<Hint>> steps) {
        return new Rater(puzzle, new Marks(puzzle), Integer.MAX_VALUE).solve(Integer.MAX_VALUE, steps);
    }

    /**
     * Returns the easiest step in a game with no mistake, or reveals a digit where no technique helps.
     *
     * @param digits by cell: bit {@code d - 1} for each digit {@code d} that is still marked
     */
    public static Hint hint(Grid puzzle, Grid played, int[] digits, Grid solution) {
        Marks marks = new Marks(played);
        for (int cell = 0; cell < 81; cell++) {
            marks.remove(cell, ~digits[cell]);
        }
        Rater rater = new Rater(puzzle, marks, 1);
        if (rater.find(Integer.MAX_VALUE)) {
            return rater.findings.hints().get(0);
        }
        int cell = IntStream.range(0, 81)
                .filter(each -> marks.digits[each] != 0)
                .boxed()
                .min(Comparator.comparingInt(each -> Geometry.size(marks.digits[each])))
                .orElseThrow();
        Reason reason = new Reason(
                marks.candidates(IntStream.of(cell), Geometry.ALL),
                "No technique helps here, but every other digit in " + Words.cell(cell) + " leads to a dead end");
        return Hints.of(GUESS, BEYOND, reason, true, IntStream.of(9 * cell + Shared.cells(solution)[cell] - 1));
    }

    private Rating.Rated solve(int most, Consumer<List<Hint>> steps) {
        while (marks.open > 0 && hardest <= most) {
            if (!find(most)) {
                return new Rating.Rated(BEYOND / 10.0, GUESS);
            } else if (findings.difficulty > hardest) {
                hardest = findings.difficulty;
                name = findings.technique;
            }
            steps.accept(findings.hints());
            findings.apply();
        }
        return new Rating.Rated(hardest / 10.0, name);
    }

    private boolean find(int most) {
        SearchInterruptedException.throwIfInterrupted();
        findings.reset(hardest);
        for (int i = 0; i < levels.size() && !findings.any(); i++) {
            Level level = levels.get(i);
            if (hardest >= level.from && hardest < level.until && level.tenths <= most) {
                level.technique.find(marks, findings);
            }
        }
        return findings.any();
    }
}
