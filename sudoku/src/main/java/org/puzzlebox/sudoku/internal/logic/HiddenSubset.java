package org.puzzlebox.sudoku.internal.logic;

import java.util.function.Function;

/**
 * Some digits have only as many places in a unit, so those cells lose all others: 3.4, 4.0 and 5.4.
 *
 * @param direct whether it only counts if it leaves another digit one place in the unit (2.0, 2.5)
 */
record HiddenSubset(int size, boolean direct, int tenths) implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        for (int each = 0; each < Geometry.UNITS; each++) {
            int unit = each;
            if (Geometry.size(marks.empty[unit]) > (direct ? size : 2 * size)) {
                int eligible = Tuples.eligible(marks.places, 9 * unit, size);
                Tuples.find(
                        marks.places,
                        9 * unit,
                        eligible,
                        size,
                        (digits, places) -> report(marks, findings, unit, digits, places));
            }
        }
    }

    private void report(Marks marks, Findings findings, int unit, int digits, int places) {
        Function<String, Reason> reason = more -> new Reason(
                marks.candidates(Geometry.cells(unit, places), digits),
                "In " + Words.unit(unit) + ", " + Words.digits(digits) + " must fill "
                        + Words.cells(Geometry.cells(unit, places)) + more);
        if (!direct) {
            findings.remove(unit, places, ~digits);
            findings.because(tenths, "hidden " + Tuples.NAMES.get(size), () -> reason.apply(""));
            return;
        }
        for (int digit = 0; digit < 9; digit++) {
            int left = marks.places(unit, digit) & ~places;
            if (Geometry.size(left) == 1) {
                int named = digit + 1;
                findings.place(Geometry.CELLS[unit][Geometry.first(left)], digit);
                findings.because(
                        tenths,
                        "direct hidden " + Tuples.NAMES.get(size),
                        () -> reason.apply(", which leaves one place for " + named));
            }
        }
    }
}
