package org.puzzlebox.sudoku.internal.logic;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The bivalue universal grave. If every empty cell had two candidates, and each of them two places in every unit, there
 * would be two solutions or none. So one of the candidates beyond those is right: 5.6 to 6.1.
 */
final class Grave implements Technique {
    @Override
    public void find(Marks marks, Findings findings) {
        int[] extra = new int[81];
        for (int at = 0; at < marks.places.length; at++) {
            int roomy = 0;
            for (int rest = Geometry.size(marks.places[at]) > 2 ? marks.places[at] : 0; rest != 0; rest &= rest - 1) {
                roomy |= Geometry.size(marks.digits[Geometry.CELLS[at / 9][Geometry.first(rest)]]) > 2
                        ? rest & -rest
                        : 0;
            }
            if (Geometry.size(roomy) == 1) {
                extra[Geometry.CELLS[at / 9][Geometry.first(roomy)]] |= 1 << (at % 9);
            }
        }
        if (isGraveWithout(marks, extra)) {
            report(marks, findings, extra);
        }
    }

    private static boolean isGraveWithout(Marks marks, int[] extra) {
        for (int cell = 0; cell < 81; cell++) {
            if (marks.digits[cell] != 0 && Geometry.size(marks.digits[cell] & ~extra[cell]) != 2) {
                return false;
            }
        }
        for (int at = 0; at < marks.places.length; at++) {
            int count = 0;
            for (int rest = marks.places[at]; rest != 0; rest &= rest - 1) {
                count += ~(extra[Geometry.CELLS[at / 9][Geometry.first(rest)]] >>> (at % 9)) & 1;
            }
            if (count != 0 && count != 2) {
                return false;
            }
        }
        return true;
    }

    private static void report(Marks marks, Findings findings, int[] extra) {
        int[] guards = IntStream.range(0, 81).filter(cell -> extra[cell] != 0).toArray();
        int extras = Arrays.stream(extra).reduce(0, (a, b) -> a | b);
        Escape escape = new Escape(
                marks,
                findings,
                "bivalue universal grave",
                guards,
                cell -> extra[cell],
                () -> new Reason(
                        Arrays.stream(guards).flatMap(cell -> marks.candidates(IntStream.of(cell), extra[cell])),
                        "Without " + Words.digits(extras) + " in " + Words.cells(Arrays.stream(guards))
                                + " there would be two solutions or none"));
        escape.byOneCell(56);
        escape.byOneDigit(57);
        if (guards.length > 1) {
            escape.byNakedSubset(56, 5);
        }
        if (guards.length == 2) {
            escape.byLockedDigit(57);
        }
    }
}
