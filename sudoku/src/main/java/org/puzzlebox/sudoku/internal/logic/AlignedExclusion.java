package org.puzzlebox.sudoku.internal.logic;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Tries all ways to fill two or three cells (6.2, 7.5). A way is out if it empties a cell that sees them all, or puts a
 * digit twice into a unit. A candidate that is in no way that remains is wrong.
 */
record AlignedExclusion(int size, String name, int tenths) implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        int[] small = IntStream.range(0, 81)
                .filter(cell -> marks.digits[cell] != 0 && Geometry.size(marks.digits[cell]) <= size)
                .toArray();
        // By cell: which of the small cells it sees. There are at most 64 empty cells.
        long[] seen = new long[81];
        for (int i = 0; i < small.length; i++) {
            for (int peer : Geometry.PEERS[small[i]]) {
                seen[peer] |= marks.digits[peer] != 0 ? 1L << i : 0;
            }
        }
        choose(marks, findings, new int[size], 0, -1L, small, seen);
    }

    private void choose(Marks marks, Findings findings, int[] cells, int count, long common, int[] small, long[] seen) {
        if (count < size) {
            for (int cell = count == 0 ? 0 : cells[count - 1] + 1; cell < 81; cell++) {
                if (Long.bitCount(common & seen[cell]) >= 2) {
                    cells[count] = cell;
                    choose(marks, findings, cells, count + 1, common & seen[cell], small, seen);
                }
            }
            return;
        }
        int[] excluders = new int[Long.bitCount(common)];
        for (int i = 0; common != 0; common &= common - 1) {
            excluders[i++] = small[Long.numberOfTrailingZeros(common)];
        }
        int[] possible = new int[size];
        fill(marks, cells, excluders, new int[size], 0, 0, possible);
        for (int i = 0; i < size; i++) {
            findings.remove(cells[i], ~possible[i]);
        }
        findings.because(
                tenths,
                name,
                () -> new Reason(
                        marks.candidates(
                                IntStream.concat(Arrays.stream(cells), Arrays.stream(excluders)), Geometry.ALL),
                        Words.cells(Arrays.stream(cells)) + " have to leave a digit for each of "
                                + Words.cells(Arrays.stream(excluders))));
    }

    private void fill(Marks marks, int[] cells, int[] excluders, int[] way, int count, int taken, int[] possible) {
        for (int excluder : excluders) {
            if ((marks.digits[excluder] & ~taken) == 0) {
                return;
            }
        }
        if (count == size) {
            for (int i = 0; i < size; i++) {
                possible[i] |= way[i];
            }
            return;
        }
        int free = marks.digits[cells[count]];
        for (int i = 0; i < count; i++) {
            free &= Geometry.sees(cells[i], cells[count]) ? ~way[i] : -1;
        }
        for (; free != 0; free &= free - 1) {
            way[count] = free & -free;
            fill(marks, cells, excluders, way, count + 1, taken | way[count], possible);
        }
    }
}
