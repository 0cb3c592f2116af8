package org.puzzlebox.sudoku.internal.logic;

import java.util.function.Function;

/**
 * All places of a digit in one unit lie in another too, so the rest of that loses the digit. From a box to a line it is
 * pointing (2.6), and from a line to a box claiming (2.8).
 *
 * @param direct whether it only counts if it leaves the digit one place in another box or line (1.7, 1.9)
 */
record Locking(boolean direct) implements Technique {
    /** By places: whether they are two or three of one row of a box, or of one of its columns. */
    private static final boolean[] IN_ONE_THIRD = new boolean[512];

    static {
        for (int places = 1; places < 512; places++) {
            IN_ONE_THIRD[places] = Geometry.size(places) > 1 && sharedUnit(Geometry.BOXES, places) >= 0;
        }
    }

    @Override
    public void find(Marks marks, Findings findings) {
        for (int unit = Geometry.UNITS - 1; unit >= 0 && findings.wants(tenths(unit)); unit--) {
            for (int digit = 0; digit < 9; digit++) {
                int places = marks.places(unit, digit);
                int other = IN_ONE_THIRD[places] ? sharedUnit(unit, places) : -1;
                if (other >= 0 && Geometry.size(marks.places(other, digit)) > Geometry.size(places)) {
                    report(marks, findings, unit, other, digit);
                }
            }
        }
    }

    private int tenths(int unit) {
        return (direct ? 17 : 26) + (unit >= Geometry.BOXES ? 0 : 2);
    }

    /** Returns the other unit that some places of a unit are all in, or -1. */
    private static int sharedUnit(int unit, int places) {
        int first = Geometry.first(places);
        int units = 3 * Geometry.CELLS[unit][first];
        if ((places & ~(7 << (first / 3 * 3))) == 0) {
            return Geometry.UNIT[units + (unit >= Geometry.BOXES ? 0 : 2)];
        }
        return unit >= Geometry.BOXES && (places & ~(0b1001001 << (first % 3))) == 0 ? Geometry.UNIT[units + 1] : -1;
    }

    private void report(Marks marks, Findings findings, int unit, int other, int digit) {
        String name = (direct ? "direct " : "") + (unit >= Geometry.BOXES ? "pointing" : "claiming");
        Function<String, Reason> reason = more -> new Reason(
                marks.candidates(Geometry.cells(unit, marks.places(unit, digit)), 1 << digit),
                "In " + Words.unit(unit) + ", " + (digit + 1) + " can only be in " + Words.unit(other) + more);
        for (int rest = marks.places(other, digit); rest != 0; rest &= rest - 1) {
            int cell = Geometry.CELLS[other][Geometry.first(rest)];
            int beside = Geometry.UNIT[3 * cell + unit / 9];
            if (beside != unit && !direct) {
                findings.remove(cell, 1 << digit);
            } else if (beside != unit) {
                int left = placesOutside(marks, beside, other, digit);
                if (Geometry.size(left) == 1) {
                    findings.place(Geometry.CELLS[beside][Geometry.first(left)], digit);
                    findings.because(
                            tenths(unit),
                            name,
                            () -> reason.apply(", which leaves it one place in " + Words.unit(beside)));
                }
            }
        }
        findings.because(tenths(unit), name, () -> reason.apply(""));
    }

    private static int placesOutside(Marks marks, int unit, int other, int digit) {
        int left = marks.places(unit, digit);
        for (int rest = marks.places(other, digit); rest != 0; rest &= rest - 1) {
            left &= ~Geometry.placeIn(unit, Geometry.CELLS[other][Geometry.first(rest)]);
        }
        return left;
    }
}
