package org.puzzlebox.sudoku.internal.logic;

/** In some rows a digit is in only as many columns, so the rest of those lose it; or the reverse: 3.2, 3.8 and 5.2. */
record Fish(int size, String name, int tenths) implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        int[] places = new int[9];
        for (int digit = 0; digit < 9; digit++) {
            for (int base = 0; base <= Geometry.COLUMNS; base += Geometry.COLUMNS) {
                for (int line = 0; line < 9; line++) {
                    places[line] = marks.places(base + line, digit);
                }
                search(marks, findings, places, digit, base);
            }
        }
    }

    private void search(Marks marks, Findings findings, int[] places, int digit, int base) {
        int cover = Geometry.COLUMNS - base;
        Tuples.find(places, 0, Tuples.eligible(places, 0, size), size, (lines, crossing) -> {
            for (int rest = crossing; rest != 0; rest &= rest - 1) {
                int unit = cover + Geometry.first(rest);
                findings.remove(unit, marks.places(unit, digit) & ~lines, 1 << digit);
            }
            findings.because(
                    tenths,
                    name,
                    () -> new Reason(
                            marks.candidates(
                                    Geometry.members(lines).flatMap(line -> Geometry.cells(base + line, crossing)),
                                    1 << digit),
                            "In " + units(base, lines) + ", " + (digit + 1) + " can only be in "
                                    + units(cover, crossing)));
        });
    }

    private static String units(int first, int lines) {
        return (first == 0 ? "rows " : "columns ") + Words.digits(lines);
    }
}
