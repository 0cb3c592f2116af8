package org.puzzlebox.sudoku.internal.logic;

/** Some cells of a unit have only as many digits between them, so its other cells lose those: 3.0, 3.6 and 5.0. */
record NakedSubset(int size, int tenths) implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        int[] digits = new int[9];
        for (int each = 0; each < Geometry.UNITS; each++) {
            int unit = each;
            // With fewer empty cells, the others are a smaller hidden subset.
            if (Geometry.size(marks.empty[unit]) >= 2 * size) {
                for (int place = 0; place < 9; place++) {
                    digits[place] = marks.digits[Geometry.CELLS[unit][place]];
                }
                Tuples.find(digits, 0, Tuples.eligible(digits, 0, size), size, (places, tuple) -> {
                    findings.remove(unit, marks.empty[unit] & ~places, tuple);
                    findings.because(
                            tenths,
                            "naked " + Tuples.NAMES.get(size),
                            () -> new Reason(
                                    marks.candidates(Geometry.cells(unit, places), tuple),
                                    "In " + Words.unit(unit) + ", " + Words.cells(Geometry.cells(unit, places))
                                            + " must take " + Words.digits(tuple)));
                });
            }
        }
    }
}
