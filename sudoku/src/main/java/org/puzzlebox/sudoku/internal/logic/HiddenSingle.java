package org.puzzlebox.sudoku.internal.logic;

import java.util.stream.IntStream;

/** A digit has one place left in a unit: 1.0 if that is its last empty cell, 1.2 in a box, and 1.5 in a line. */
final class HiddenSingle implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        for (int unit = Geometry.UNITS - 1; unit >= 0; unit--) {
            for (int rest = marks.lone[unit]; rest != 0; rest &= rest - 1) {
                int tenths = Geometry.size(marks.empty[unit]) == 1 ? 10 : unit >= Geometry.BOXES ? 12 : 15;
                if (findings.wants(tenths)) {
                    report(marks, findings, unit, Geometry.first(rest), tenths);
                }
            }
        }
    }

    private static void report(Marks marks, Findings findings, int unit, int digit, int tenths) {
        int cell = Geometry.CELLS[unit][Geometry.first(marks.places(unit, digit))];
        findings.place(cell, digit);
        findings.because(
                tenths,
                tenths == 10 ? "last digit" : "hidden single",
                () -> new Reason(
                        IntStream.of(9 * cell + digit),
                        "In " + Words.unit(unit) + ", only one cell can be " + (digit + 1)));
    }
}
