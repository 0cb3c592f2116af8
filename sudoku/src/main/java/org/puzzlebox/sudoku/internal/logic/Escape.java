package org.puzzlebox.sudoku.internal.logic;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * What follows when one of some candidates must be right, since the puzzle would otherwise have two solutions or none.
 * These are the types 1 to 4 of {@link UniqueLoop} and {@link Grave}.
 *
 * @param guards the cells that have those candidates
 * @param extraOf gives a guard's own, as digits
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Escape(
        Marks marks, Findings findings, String name, int[] guards, IntUnaryOperator extraOf, Supplier<Reason> reason) {
    private int extras() {
        int extras = 0;
        for (int guard : guards) {
            extras |= extraOf.applyAsInt(guard);
        }
        return extras;
    }

    /** Type 1: if they are in one cell, that loses the digits of the deadly pattern. */
    void byOneCell(int tenths) {
        if (guards.length == 1) {
            findings.remove(guards[0], ~extras());
            findings.because(tenths, name, reason);
        }
    }

    /** Type 2: if they are one digit, the cells that see them all lose it. */
    void byOneDigit(int tenths) {
        if (guards.length > 1 && Geometry.size(extras()) == 1) {
            findings.removeSeenBy(extras(), guards);
            findings.because(tenths, name, reason);
        }
    }

    /** Type 3: in a unit that has them all, they count as one cell of a naked subset. Each cell adds a tenth. */
    void byNakedSubset(int tenths, int largest) {
        for (int unit : sharedUnits()) {
            int[] digits = Arrays.stream(Geometry.CELLS[unit])
                    .map(cell -> marks.digits[cell])
                    .toArray();
            int others = marks.empty[unit] & ~places(unit);
            for (int size = Math.max(2, Geometry.size(extras()));
                    size <= largest && Geometry.size(extras()) > 1;
                    size++) {
                int difficulty = tenths + size;
                Tuples.extend(
                        digits, 0, others, size, Integer.lowestOneBit(places(unit)), extras(), (chosen, tuple) -> {
                            findings.remove(unit, others & ~chosen, tuple);
                            findings.because(difficulty, name, reason);
                        });
            }
        }
    }

    /** Type 3 too: at most one of two guards has a digit of the pair, so they count as one place of a hidden subset. */
    void byHiddenSubset(int tenths, int pair) {
        for (int unit : sharedUnits()) {
            int own = places(unit);
            int[] places = new int[9];
            int others = 0;
            int paired = 0;
            for (int digit = 0; digit < 9; digit++) {
                int all = marks.places(unit, digit);
                boolean ofPair = ((pair >>> digit) & 1) != 0;
                places[digit] = all & ~Integer.lowestOneBit(own);
                paired |= ofPair ? places[digit] : 0;
                others |= !ofPair && all != 0 && (all & own) == 0 ? 1 << digit : 0;
            }
            for (int size = 2; size <= 4 && Geometry.size(extras()) > 1; size++) {
                int difficulty = tenths + size;
                Tuples.extend(places, 0, others, size, pair, paired, (digits, cells) -> {
                    findings.remove(unit, cells & ~own, ~digits);
                    findings.because(difficulty, name, reason);
                });
            }
        }
    }

    /** Type 4: if one of two guards must take a deadly digit, the other takes an extra one, and neither any further. */
    void byLockedDigit(int tenths) {
        int deadly = marks.digits[guards[0]] & marks.digits[guards[1]] & ~extras();
        for (int unit : sharedUnits()) {
            for (int rest = deadly; rest != 0; rest &= rest - 1) {
                if (marks.places(unit, Geometry.first(rest)) == places(unit)) {
                    for (int guard : guards) {
                        findings.remove(guard, ~extraOf.applyAsInt(guard) & ~(rest & -rest));
                    }
                    findings.because(tenths, name, reason);
                }
            }
        }
    }

    private int places(int unit) {
        int places = 0;
        for (int guard : guards) {
            places |= Geometry.placeIn(unit, guard);
        }
        return places;
    }

    private int[] sharedUnits() {
        int[] units = new int[3];
        int count = 0;
        for (int kind = 0; kind < 3; kind++) {
            units[count] = Geometry.UNIT[3 * guards[0] + kind];
            count += Geometry.size(places(units[count])) == guards.length ? 1 : 0;
        }
        return Arrays.copyOf(units, count);
    }
}
