package org.puzzlebox.sudoku.internal.logic;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.puzzlebox.sudoku.Hint;

/**
 * Gathers the easiest steps that a technique finds. Difficulties are in tenths.
 *
 * <p>A technique notes a step's effects with {@link #remove} or {@link #place}, and then ends it with {@link #because}.
 */
final class Findings {
    private static final int NOTHING = Integer.MAX_VALUE;

    /** Marks an effect, which is a cell × 512 + its digits, as a placement. */
    private static final int PLACES = 1 << 16;

    private final Marks marks;

    /** How many of the steps that are kept get a hint. */
    private final int explained;

    private final List<Hint> hints = new ArrayList<>();
    private int[] effects = new int[128];
    private int kept;
    private int size;
    private int floor;

    /** Steps up to this difficulty are kept. */
    private int bar = NOTHING;

    /** The hardest step that is kept, or 0, and of several such the first name in the alphabet. */
    int difficulty;

    String technique = "";

    Findings(Marks marks, int explained) {
        this.marks = marks;
        this.explained = explained;
    }

    /** Starts over. Steps up to a difficulty that the puzzle is already known to have count as equally easy. */
    void reset(int known) {
        floor = known;
        bar = NOTHING;
        size = 0;
        forget();
    }

    private void forget() {
        kept = 0;
        difficulty = 0;
        hints.clear();
    }

    boolean any() {
        return kept > 0;
    }

    /** Returns whether a step of some difficulty would be kept. */
    boolean wants(int tenths) {
        return tenths <= bar;
    }

    /** Notes that a cell loses some digits, as far as it has them. */
    void remove(int cell, int digits) {
        if ((marks.digits[cell] & digits) != 0) {
            note((cell << 9) | (marks.digits[cell] & digits));
        }
    }

    /** Notes that some places of a unit lose some digits. */
    void remove(int unit, int places, int digits) {
        for (int rest = places; rest != 0; rest &= rest - 1) {
            remove(Geometry.CELLS[unit][Geometry.first(rest)], digits);
        }
    }

    /** Notes that the cells that see all of some others lose some digits. */
    void removeSeenBy(int digits, int... cells) {
        for (int peer : Geometry.PEERS[cells[0]]) {
            boolean seen = (marks.digits[peer] & digits) != 0;
            for (int i = 1; i < cells.length && seen; i++) {
                seen = Geometry.sees(peer, cells[i]);
            }
            if (seen) {
                remove(peer, digits);
            }
        }
    }

    void place(int cell, int digit) {
        note(PLACES | (cell << 9) | (1 << digit));
    }

    private void note(int effect) {
        effects = Ints.ensureCapacity(effects, size + 1, size);
        effects[size++] = effect;
    }

    /** Ends a step. One with no effect is none. */
    void because(int tenths, String name, Supplier<Reason> reason) {
        if (size > kept && wants(tenths)) {
            int from = kept;
            if (Math.max(tenths, floor) < bar) {
                bar = Math.max(tenths, floor);
                size -= kept;
                System.arraycopy(effects, kept, effects, 0, size);
                from = 0;
                forget();
            }
            if (tenths > difficulty || (tenths == difficulty && name.compareTo(technique) < 0)) {
                difficulty = tenths;
                technique = name;
            }
            if (hints.size() < explained) {
                hints.add(hint(tenths, name, reason.get(), from));
            }
            kept = size;
        }
        size = kept;
    }

    /** Returns the steps that are kept, as far as they were to be explained. Several may have one effect. */
    List<Hint> hints() {
        return hints.isEmpty() ? List.of() : List.copyOf(hints);
    }

    /** Takes all steps that are kept, at once. */
    void apply() {
        for (int i = 0; i < kept; i++) {
            int cell = (effects[i] & ~PLACES) >>> 9;
            if (effects[i] >= PLACES) {
                marks.place(cell, Geometry.first(effects[i]));
            } else {
                marks.remove(cell, effects[i] & Geometry.ALL);
            }
        }
    }

    private Hint hint(int tenths, String name, Reason reason, int from) {
        IntStream changed = Arrays.stream(effects, from, size)
                .flatMap(effect -> marks.candidates(IntStream.of((effect & ~PLACES) >>> 9), effect & Geometry.ALL));
        return Hints.of(name, tenths, reason, effects[from] >= PLACES, changed);
    }
}
