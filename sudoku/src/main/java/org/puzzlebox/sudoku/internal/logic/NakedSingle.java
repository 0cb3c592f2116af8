package org.puzzlebox.sudoku.internal.logic;

import java.util.stream.IntStream;

/** A cell has one candidate left: 2.3. */
final class NakedSingle implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        for (int i = 0; i < 81; i++) {
            int cell = i;
            if (Geometry.size(marks.digits[cell]) == 1) {
                findings.place(cell, Geometry.first(marks.digits[cell]));
                findings.because(
                        23,
                        "naked single",
                        () -> new Reason(
                                marks.candidates(IntStream.of(cell), Geometry.ALL),
                                "Every other digit is ruled out in " + Words.cell(cell)));
            }
        }
    }
}
