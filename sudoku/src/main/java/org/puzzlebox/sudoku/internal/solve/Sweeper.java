package org.puzzlebox.sudoku.internal.solve;

/**
 * Sweeps a {@link Frame} in every SIMD lane at once, exactly as {@link Bands} sweeps one.
 *
 * <p>No vector type appears here, so that everything else loads without the vector module.
 */
interface Sweeper {
    /** Where the bits of the dead lanes begin, in what {@link #sweep} returns. */
    int DEAD_LANES = 16;

    /** What {@link #bestPair} returns if no cell has two candidates. */
    int NO_PAIR = -1;
    /** Returns the one implementation, given the JDK's vector module. */
    static Sweeper create(Module vectors) {
        // Requiring the module in module-info.java would put its notice into every user's compilation.
        Sweeper.class.getModule().addReads(vectors);
        try {
            return Class.forName(Sweeper.class.getPackageName() + ".VectorSweeper")
                    .asSubclass(Sweeper.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The vector code is missing from this build", e);
        }
    }

    int lanes();

    /** Copies a frame into a lane. */
    void put(int lane, int[] frames, int at);

    /** Does {@link Guess#place} in a lane. */
    void place(int lane, int cell, int guess);

    /** Copies a lane into a frame. */
    void get(int lane, int[] frames, int at);

    /** Sweeps all lanes. Returns a bit for each that lives but settled no cell, and a higher one for each that is dead. */
    int sweep();

    /** Returns the cell that {@link Guess} chooses among those with two candidates, in a lane as of the last sweep. */
    int bestPair(int lane);
}
