package org.puzzlebox.sudoku.internal.logic;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A pivot sees a cell with x or z and one with y or z. If it is x or y itself, one of those two is z (XY-wing, 4.2). If
 * it may also be z, one of the three is (XYZ-wing, 4.4).
 */
record Wing(int pivotSize, String name, int tenths) implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        int[] wings = new int[20];
        for (int pivot = 0; pivot < 81; pivot++) {
            if (Geometry.size(marks.digits[pivot]) == pivotSize) {
                int count = 0;
                for (int peer : Geometry.PEERS[pivot]) {
                    wings[count] = peer;
                    count += Geometry.size(marks.digits[peer]) == 2
                                    && Geometry.size(marks.digits[peer] | marks.digits[pivot]) == 3
                            ? 1
                            : 0;
                    for (int i = 0; i < count - 1 && wings[count - 1] == peer; i++) {
                        test(marks, findings, pivot, wings[i], peer);
                    }
                }
            }
        }
    }

    private void test(Marks marks, Findings findings, int pivot, int first, int second) {
        int z = marks.digits[first] & marks.digits[second];
        int xy = marks.digits[first] ^ marks.digits[second];
        if (Geometry.size(z) == 1 && (marks.digits[pivot] & ~z) == xy) {
            int[] holders = pivotSize == 2 ? new int[] {first, second} : new int[] {first, second, pivot};
            findings.removeSeenBy(z, holders);
            findings.because(
                    tenths,
                    name,
                    () -> new Reason(
                            marks.candidates(IntStream.of(pivot, first, second), Geometry.ALL),
                            "Whatever " + Words.cell(pivot) + " is, one of " + Words.cells(Arrays.stream(holders))
                                    + " is " + Words.digits(z)));
        }
    }
}
