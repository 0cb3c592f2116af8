package org.puzzlebox.candycrush.internal.bitboard;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.candycrush.Cell;
import org.puzzlebox.candycrush.Swap;

/** An immutable list of swaps, kept as {@link Engine#legalSwaps} numbers them. A bot looks at few, so none is made ahead. */
public final class Swaps extends AbstractList<Swap> implements RandomAccess {
    private final int[] codes;
    private final int width;

    Swaps(Engine engine) {
        BitSet legal = engine.legalSwaps();
        codes = new int[legal.cardinality()];
        for (int i = 0, code = -1; i < codes.length; i++) {
            codes[i] = code = legal.nextSetBit(code + 1);
        }
        width = engine.width;
    }

    static Swap decode(int code, int width) {
        Cell from = new Cell(code / 2 / width, code / 2 % width);
        return new Swap(from, new Cell(from.row() + code % 2, from.column() + 1 - code % 2));
    }

    @Override
    public Swap get(int index) {
        return decode(codes[index], width);
    }

    @Override
    public int size() {
        return codes.length;
    }

    @Override
    public boolean contains(@Nullable Object other) {
        if (!(other instanceof Swap swap)) {
            return false;
        }
        int at = Arrays.binarySearch(
                codes,
                2 * (swap.from().row() * width + swap.from().column())
                        + swap.to().row()
                        - swap.from().row());
        return at >= 0 && get(at).equals(swap);
    }
}
