package org.puzzlebox.sudoku.internal.solve;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.NullMarked;

/**
 * The sweep of {@link Bands} in the Vector API.
 *
 * <p>Each stack has an array of vectors, so that every offset is a constant. The methods are flat and small, and none
 * takes or returns a vector: where C2 does not inline such a method, it puts the vectors on the heap. It may also do that
 * with a vector that is carried from one turn of a loop to the next, if it compiles the method early.
 */
@NullMarked
final class VectorSweeper implements Sweeper {
    private static final VectorSpecies<Integer> SPECIES =
            IntVector.SPECIES_PREFERRED.length() > 16 ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;

    /** The ints in a vector. */
    private static final int V = SPECIES.length();

    // After a stack's nine words come its settled digits, and what one step hands to the next.
    private static final int SETTLED = 9 * V;
    private static final int SUPPORT = 10 * V;
    private static final int ALONE = 13 * V;
    private static final int SINGLES = 14 * V;
    private static final int DEAD = 23 * V;
    private static final int CHANGED = 24 * V;
    private static final int OPEN = 25 * V;
    private static final int PAIRS = 34 * V;
    private static final int IN_ROWS = 43 * V;
    private static final int IN_COLUMNS = 46 * V;
    private static final int BEST = 49 * V;
    private static final int LENGTH = 52 * V;

    /** In a cell's score, the number of its open peers stands above four bits for its place in the box. */
    private static final int PEERS = 31 << 4;

    private static final int[] LANE_BITS =
            IntStream.range(0, V).map(lane -> 1 << lane).toArray();

    /** For each band, a vector that has its field. */
    private static final int[] FIELDS =
            IntStream.range(0, 3 * V).map(i -> 511 << (i / V * 10)).toArray();

    private final int[] left = new int[LENGTH];
    private final int[] middle = new int[LENGTH];
    private final int[] right = new int[LENGTH];
    private final int[][] stacks = {left, middle, right};
    private boolean scored;

    @Override
    public int lanes() {
        return V;
    }

    @Override
    public void put(int lane, int[] frames, int at) {
        put(left, lane, frames, at, frames[at + Frame.SETTLED]);
        put(middle, lane, frames, at + 9, frames[at + Frame.SETTLED + 1]);
        put(right, lane, frames, at + 18, frames[at + Frame.SETTLED + 2]);
    }

    private static void put(int[] stack, int lane, int[] frames, int at, int settled) {
        stack[SETTLED + lane] = settled;
        stack[lane] = frames[at];
        stack[V + lane] = frames[at + 1];
        stack[2 * V + lane] = frames[at + 2];
        stack[3 * V + lane] = frames[at + 3];
        stack[4 * V + lane] = frames[at + 4];
        stack[5 * V + lane] = frames[at + 5];
        stack[6 * V + lane] = frames[at + 6];
        stack[7 * V + lane] = frames[at + 7];
        stack[8 * V + lane] = frames[at + 8];
    }

    @Override
    public void place(int lane, int cell, int guess) {
        Guess.place(stacks[cell >>> 5], lane, V, cell, guess);
    }

    @Override
    public void get(int lane, int[] frames, int at) {
        frames[at + Frame.SETTLED] = get(left, lane, frames, at);
        frames[at + Frame.SETTLED + 1] = get(middle, lane, frames, at + 9);
        frames[at + Frame.SETTLED + 2] = get(right, lane, frames, at + 18);
    }

    private static int get(int[] stack, int lane, int[] frames, int at) {
        frames[at] = stack[lane];
        frames[at + 1] = stack[V + lane];
        frames[at + 2] = stack[2 * V + lane];
        frames[at + 3] = stack[3 * V + lane];
        frames[at + 4] = stack[4 * V + lane];
        frames[at + 5] = stack[5 * V + lane];
        frames[at + 6] = stack[6 * V + lane];
        frames[at + 7] = stack[7 * V + lane];
        frames[at + 8] = stack[8 * V + lane];
        return stack[SETTLED + lane];
    }

    @Override
    public int bestPair(int lane) {
        if (!scored) {
            scored = true;
            score();
        }
        int best = Math.max(best(left, lane), Math.max(best(middle, lane), best(right, lane)));
        return best < 128 ? NO_PAIR : best & 127;
    }

    private static int best(int[] stack, int lane) {
        return Math.max(stack[BEST + lane], Math.max(stack[BEST + V + lane], stack[BEST + 2 * V + lane]));
    }

    private void score() {
        for (int[] stack : stacks) {
            findPairs(stack);
            countOpen(stack);
        }
        for (int i = 0; i < 3; i++) {
            scorePairs(stacks[i], stacks[i == 0 ? 1 : 0], stacks[i == 2 ? 1 : 2]);
            findBest(stacks[i], i);
        }
    }

    /** Notes a peer's worth for each open cell, and fills the field of each that has two candidates. */
    private static void findPairs(int[] stack) {
        for (int at = 0; at < 9 * V; at += V) {
            IntVector word = IntVector.fromArray(SPECIES, stack, at);
            IntVector second = word.and(word.sub(Frame.ONES));
            IntVector marked = second.add(Frame.ALL);
            IntVector open = marked.and(Frame.GUARDS);
            IntVector pairs =
                    second.and(marked).add(Frame.ALL).and(Frame.GUARDS).lanewise(XOR, open);
            open.lanewise(LSHR, 5).intoArray(stack, at + OPEN);
            pairs.sub(pairs.lanewise(LSHR, 9)).intoArray(stack, at + PAIRS);
        }
    }

    /** Counts the open cells in each row of the boxes, and those that each column has in the two other bands. */
    private static void countOpen(int[] stack) {
        for (int at = 0; at < 3 * V; at += V) {
            IntVector.fromArray(SPECIES, stack, OPEN + 3 * at)
                    .add(IntVector.fromArray(SPECIES, stack, OPEN + 3 * at + V))
                    .add(IntVector.fromArray(SPECIES, stack, OPEN + 3 * at + 2 * V))
                    .intoArray(stack, at + IN_ROWS);
            IntVector column = IntVector.fromArray(SPECIES, stack, OPEN + at)
                    .add(IntVector.fromArray(SPECIES, stack, OPEN + at + 3 * V))
                    .add(IntVector.fromArray(SPECIES, stack, OPEN + at + 6 * V));
            column.lanewise(LSHR, 10)
                    .add(column.lanewise(LSHR, 20))
                    .add(column.mul(Frame.ONES - 1))
                    .intoArray(stack, at + IN_COLUMNS);
        }
    }

    /** Leaves each pair's score in its field. */
    private static void scorePairs(int[] stack, int[] second, int[] third) {
        IntVector box = IntVector.fromArray(SPECIES, stack, IN_ROWS)
                .add(IntVector.fromArray(SPECIES, stack, IN_ROWS + V))
                .add(IntVector.fromArray(SPECIES, stack, IN_ROWS + 2 * V));
        IntVector first = IntVector.fromArray(SPECIES, stack, IN_COLUMNS);
        IntVector centre = IntVector.fromArray(SPECIES, stack, IN_COLUMNS + V).add(Frame.ONES);
        IntVector last = IntVector.fromArray(SPECIES, stack, IN_COLUMNS + 2 * V).add(2 * Frame.ONES);
        for (int row = 0; row < 3; row++) {
            int at = PAIRS + 3 * V * row;
            IntVector shared = box.add(IntVector.fromArray(SPECIES, second, IN_ROWS + V * row))
                    .add(IntVector.fromArray(SPECIES, third, IN_ROWS + V * row))
                    .add(3 * Frame.ONES * row);
            shared.add(first).and(IntVector.fromArray(SPECIES, stack, at)).intoArray(stack, at);
            shared.add(centre).and(IntVector.fromArray(SPECIES, stack, at + V)).intoArray(stack, at + V);
            shared.add(last)
                    .and(IntVector.fromArray(SPECIES, stack, at + 2 * V))
                    .intoArray(stack, at + 2 * V);
        }
    }

    /** Keeps each box's highest score, with the number of peers above seven bits for the cell as {@link Guess} names it. */
    private static void findBest(int[] stack, int index) {
        for (int band = 0; band < 3; band++) {
            IntVector field = IntVector.fromArray(SPECIES, FIELDS, band * V);
            IntVector top = IntVector.fromArray(SPECIES, stack, PAIRS)
                    .and(field)
                    .max(IntVector.fromArray(SPECIES, stack, PAIRS + V).and(field))
                    .max(IntVector.fromArray(SPECIES, stack, PAIRS + 2 * V).and(field));
            IntVector centre = IntVector.fromArray(SPECIES, stack, PAIRS + 3 * V)
                    .and(field)
                    .max(IntVector.fromArray(SPECIES, stack, PAIRS + 4 * V).and(field))
                    .max(IntVector.fromArray(SPECIES, stack, PAIRS + 5 * V).and(field));
            IntVector bottom = IntVector.fromArray(SPECIES, stack, PAIRS + 6 * V)
                    .and(field)
                    .max(IntVector.fromArray(SPECIES, stack, PAIRS + 7 * V).and(field))
                    .max(IntVector.fromArray(SPECIES, stack, PAIRS + 8 * V).and(field));
            IntVector best = top.max(centre).max(bottom).lanewise(LSHR, 10 * band);
            best.and(PEERS)
                    .lanewise(LSHL, 3)
                    .add(best.and(15))
                    .add(32 * index + 10 * band)
                    .intoArray(stack, BEST + band * V);
        }
    }

    @Override
    public int sweep() {
        sweep(left, middle, right);
        sweep(middle, right, left);
        sweep(right, left, middle);
        scored = false;
        return events();
    }

    private static void sweep(int[] stack, int[] second, int[] third) {
        supportRows(stack, second, third);
        supportColumns(stack);
        findAlone(stack);
        findSingles(stack);
        clearBox(stack);
    }

    private static void supportRows(int[] stack, int[] second, int[] third) {
        IntVector p0 = IntVector.fromArray(SPECIES, second, 0)
                .or(IntVector.fromArray(SPECIES, second, V))
                .or(IntVector.fromArray(SPECIES, second, 2 * V));
        IntVector p1 = IntVector.fromArray(SPECIES, second, 3 * V)
                .or(IntVector.fromArray(SPECIES, second, 4 * V))
                .or(IntVector.fromArray(SPECIES, second, 5 * V));
        IntVector p2 = IntVector.fromArray(SPECIES, second, 6 * V)
                .or(IntVector.fromArray(SPECIES, second, 7 * V))
                .or(IntVector.fromArray(SPECIES, second, 8 * V));
        IntVector q0 = IntVector.fromArray(SPECIES, third, 0)
                .or(IntVector.fromArray(SPECIES, third, V))
                .or(IntVector.fromArray(SPECIES, third, 2 * V));
        IntVector q1 = IntVector.fromArray(SPECIES, third, 3 * V)
                .or(IntVector.fromArray(SPECIES, third, 4 * V))
                .or(IntVector.fromArray(SPECIES, third, 5 * V));
        IntVector q2 = IntVector.fromArray(SPECIES, third, 6 * V)
                .or(IntVector.fromArray(SPECIES, third, 7 * V))
                .or(IntVector.fromArray(SPECIES, third, 8 * V));
        IntVector row0 = p1.and(q2).or(p2.and(q1));
        IntVector row1 = p0.and(q2).or(p2.and(q0));
        IntVector row2 = p0.and(q1).or(p1.and(q0));
        for (int at = 0; at < 3 * V; at += V) {
            IntVector top = IntVector.fromArray(SPECIES, stack, at).and(row0);
            IntVector centre = IntVector.fromArray(SPECIES, stack, at + 3 * V).and(row1);
            IntVector bottom = IntVector.fromArray(SPECIES, stack, at + 6 * V).and(row2);
            top.intoArray(stack, at);
            centre.intoArray(stack, at + 3 * V);
            bottom.intoArray(stack, at + 6 * V);
            top.or(centre).or(bottom).intoArray(stack, at + SUPPORT);
        }
    }

    /** Replaces the digits that each column has with those that the other two allow it. */
    private static void supportColumns(int[] stack) {
        IntVector a = IntVector.fromArray(SPECIES, stack, SUPPORT);
        IntVector b = IntVector.fromArray(SPECIES, stack, SUPPORT + V);
        IntVector c = IntVector.fromArray(SPECIES, stack, SUPPORT + 2 * V);
        IntVector nextA = a.lanewise(LSHR, 10).or(a.lanewise(LSHL, 20));
        IntVector nextB = b.lanewise(LSHR, 10).or(b.lanewise(LSHL, 20));
        IntVector nextC = c.lanewise(LSHR, 10).or(c.lanewise(LSHL, 20));
        IntVector previousA = a.lanewise(LSHR, 20).or(a.lanewise(LSHL, 10));
        IntVector previousB = b.lanewise(LSHR, 20).or(b.lanewise(LSHL, 10));
        IntVector previousC = c.lanewise(LSHR, 20).or(c.lanewise(LSHL, 10));
        nextB.and(previousC).or(previousB.and(nextC)).intoArray(stack, SUPPORT);
        nextA.and(previousC).or(previousA.and(nextC)).intoArray(stack, SUPPORT + V);
        nextA.and(previousB).or(previousA.and(nextB)).intoArray(stack, SUPPORT + 2 * V);
    }

    private static void findAlone(int[] stack) {
        IntVector once = IntVector.zero(SPECIES);
        IntVector twice = once;
        for (int at = 0; at < 3 * V; at += V) {
            IntVector allowed = IntVector.fromArray(SPECIES, stack, at + SUPPORT);
            IntVector top = IntVector.fromArray(SPECIES, stack, at).and(allowed);
            IntVector centre = IntVector.fromArray(SPECIES, stack, at + 3 * V).and(allowed);
            IntVector bottom = IntVector.fromArray(SPECIES, stack, at + 6 * V).and(allowed);
            top.intoArray(stack, at);
            centre.intoArray(stack, at + 3 * V);
            bottom.intoArray(stack, at + 6 * V);
            IntVector column = top.or(centre).or(bottom);
            twice = twice.or(once.and(column)).or(top.and(centre).or(bottom.and(top.or(centre))));
            once = once.or(column);
        }
        twice.lanewise(XOR, -1).intoArray(stack, ALONE);
        once.lanewise(XOR, Frame.ALL).intoArray(stack, DEAD);
    }

    private static void findSingles(int[] stack) {
        IntVector alone = IntVector.fromArray(SPECIES, stack, ALONE);
        IntVector settled = IntVector.zero(SPECIES);
        IntVector repeated = settled;
        IntVector borrows = settled;
        for (int at = 0; at < 9 * V; at += V) {
            IntVector word = IntVector.fromArray(SPECIES, stack, at);
            IntVector hidden = word.and(alone).add(Frame.ALL).and(Frame.GUARDS);
            word = word.and(alone.or(hidden.sub(hidden.lanewise(LSHR, 9)).lanewise(XOR, -1)));
            IntVector less = word.sub(Frame.ONES);
            IntVector several = word.and(less).add(Frame.ALL).and(Frame.GUARDS);
            IntVector single = word.and(several.sub(several.lanewise(LSHR, 9)).lanewise(XOR, -1));
            word.intoArray(stack, at);
            single.intoArray(stack, at + SINGLES);
            repeated = repeated.or(settled.and(single));
            settled = settled.or(single);
            borrows = borrows.or(less);
        }
        IntVector.fromArray(SPECIES, stack, DEAD)
                .or(repeated)
                .or(borrows.and(Frame.GUARDS))
                .intoArray(stack, DEAD);
        IntVector.fromArray(SPECIES, stack, SETTLED).lanewise(XOR, settled).intoArray(stack, CHANGED);
        settled.intoArray(stack, SETTLED);
    }

    private static void clearBox(int[] stack) {
        IntVector free = IntVector.fromArray(SPECIES, stack, SETTLED).lanewise(XOR, -1);
        for (int at = 0; at < 9 * V; at += V) {
            IntVector.fromArray(SPECIES, stack, at)
                    .and(free)
                    .or(IntVector.fromArray(SPECIES, stack, at + SINGLES))
                    .intoArray(stack, at);
        }
    }

    /** JDK 17 has no fast way from a mask to its bits, so the lanes' bits are gathered by arithmetic. */
    private int events() {
        IntVector dead = IntVector.fromArray(SPECIES, left, DEAD)
                .or(IntVector.fromArray(SPECIES, middle, DEAD))
                .or(IntVector.fromArray(SPECIES, right, DEAD));
        IntVector changed = IntVector.fromArray(SPECIES, left, CHANGED)
                .or(IntVector.fromArray(SPECIES, middle, CHANGED))
                .or(IntVector.fromArray(SPECIES, right, CHANGED));
        IntVector isDead = dead.neg().lanewise(ASHR, 31);
        IntVector isStuck = dead.or(changed).sub(1).lanewise(ASHR, 31);
        IntVector bits = IntVector.fromArray(SPECIES, LANE_BITS, 0);
        return isStuck.and(bits).or(isDead.and(bits).lanewise(LSHL, DEAD_LANES)).reduceLanes(OR);
    }
}
