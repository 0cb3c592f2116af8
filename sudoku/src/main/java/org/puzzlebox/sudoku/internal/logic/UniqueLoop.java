package org.puzzlebox.sudoku.internal.logic;

import com.google.common.primitives.Ints;
import java.util.Arrays;

/**
 * If a loop of cells held only two digits, and each unit had two of its cells or none, the digits could be exchanged.
 * A puzzle has one solution, so one of the loop's other candidates is right. Rectangles are 4.5, and longer loops up to 5.0.
 */
final class UniqueLoop implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        for (int cell = 0; cell < 81; cell++) {
            if (Geometry.size(marks.digits[cell]) == 2) {
                new Walk(marks, findings, marks.digits[cell]).visit(cell, -1, 0, 0);
            }
        }
    }

    /** The loops of one pair of digits from one cell. Each unit may have one cell of either parity. */
    private static final class Walk {
        private final Marks marks;
        private final Findings findings;
        private final int pair;
        private final int[] loop = new int[18];
        private final int[] units = new int[2];
        private int length;

        Walk(Marks marks, Findings findings, int pair) {
            this.marks = marks;
            this.findings = findings;
            this.pair = pair;
        }

        /** Takes the other digits of the loop so far, and how many cells have any. */
        void visit(int cell, int lastKind, int extras, int guards) {
            int own = (1 << Geometry.UNIT[3 * cell])
                    | (1 << Geometry.UNIT[3 * cell + 1])
                    | (1 << Geometry.UNIT[3 * cell + 2]);
            if ((units[length & 1] & own) != 0) {
                return;
            }
            units[length & 1] ^= own;
            loop[length++] = cell;
            if (length >= 4 && units[0] == units[1] && guards > 0) {
                report(Arrays.copyOf(loop, length));
            }
            for (int kind = 0; kind < 3 && units[0] != units[1]; kind++) {
                if (kind != lastKind) {
                    step(cell, kind, extras, guards);
                }
            }
            units[--length & 1] ^= own;
        }

        private void step(int from, int kind, int extras, int guards) {
            int unit = Geometry.UNIT[3 * from + kind];
            int both = marks.places(unit, Geometry.first(pair)) & marks.places(unit, Geometry.first(pair & (pair - 1)));
            for (int rest = both & ~Geometry.PLACE[3 * from + kind]; rest != 0; rest &= rest - 1) {
                int cell = Geometry.CELLS[unit][Geometry.first(rest)];
                int more = marks.digits[cell] & ~pair;
                // A loop starts at the first of its cells that have only the pair.
                boolean fits = more == 0 ? cell > loop[0] : guards < 2 || Geometry.size(extras | more) == 1;
                if (fits && !Ints.asList(loop).subList(0, length).contains(cell)) {
                    visit(cell, kind, extras | more, guards + (more == 0 ? 0 : 1));
                }
            }
        }

        private void report(int[] cells) {
            int tenths = cells.length >= 10 ? 50 : 43 + cells.length / 2;
            int[] guards = Arrays.stream(cells)
                    .filter(cell -> marks.digits[cell] != pair)
                    .toArray();
            Escape escape = new Escape(
                    marks,
                    findings,
                    cells.length == 4 ? "unique rectangle" : "unique loop",
                    guards,
                    cell -> marks.digits[cell] & ~pair,
                    () -> new Reason(
                            marks.candidates(Arrays.stream(cells), Geometry.ALL),
                            "With only " + Words.digits(pair) + " in "
                                    + Words.cells(Arrays.stream(cells).sorted()) + " there would be two solutions"));
            escape.byOneCell(tenths);
            escape.byOneDigit(tenths);
            if (guards.length == 2) {
                escape.byLockedDigit(tenths);
                escape.byNakedSubset(tenths - 1, 4);
                escape.byHiddenSubset(tenths - 2, pair);
            }
        }
    }
}
