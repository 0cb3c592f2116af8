package org.puzzlebox.sudoku.internal.grid;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** {@link Shape#units} of every size, made when first needed. */
public final class Units {
    private static final Map<Integer, int[]> BY_SIZE = new ConcurrentHashMap<>();

    private Units() {}

    /** Returns the shared table, which must not be changed. */
    public static int[] of(int size) {
        return BY_SIZE.computeIfAbsent(
                size, key -> Shape.ofSize(key).orElseThrow().units());
    }
}
