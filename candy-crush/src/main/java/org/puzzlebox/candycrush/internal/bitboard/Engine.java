package org.puzzlebox.candycrush.internal.bitboard;

import java.util.BitSet;
import org.puzzlebox.candycrush.CandyBoard;

/** A board held as columns of bits, from the floor up. One thread loads it with board after board. */
abstract class Engine {
    /** What the last {@link #settle} did. */
    int rounds;

    int removed;
    int height;
    int width;

    /** Plays rounds until there is no run. Every run so far has a cell in the given range of columns. */
    abstract void settle(int first, int last);

    /** Writes the board into rows of its shape. */
    abstract void store(int[][] rows);

    /** Returns the board as it stands. */
    abstract CandyBoard board();

    /** Makes a legal swap on a settled board, and settles it. The swap is with the cell below, or to the right. */
    abstract void play(int row, int column, boolean down);

    /** Goes back to the board before the last {@link #play}. */
    abstract void undo();

    abstract boolean isEmpty(int row, int column);

    /** Returns how many words a column takes. */
    abstract int words();

    /** Returns the height above the floor of the cell that a bit of a mask stands for. */
    abstract int levelOf(int word, int bit);

    /** Returns a mask of the candies in a word that equal the one so far to the right and so far up. */
    abstract long sameAs(int column, int word, int right, int up);

    /** Returns the legal swaps of a settled board, each as 2 × its first cell's index, plus 1 if it goes down. */
    final BitSet legalSwaps() {
        BitSet swaps = new BitSet(2 * height * width);
        for (int column = 0; column < width; column++) {
            for (int word = 0; word < words(); word++) {
                addSwaps(swaps, column, word, 1, 0);
                addSwaps(swaps, column, word, -1, 0);
                addSwaps(swaps, column, word, 0, 1);
                addSwaps(swaps, column, word, 0, -1);
            }
        }
        return swaps;
    }

    /** A candy that moves one cell makes a run with the two beyond its new place, or with two across it. */
    private void addSwaps(BitSet swaps, int column, int word, int right, int up) {
        long oneSide = sameAs(column, word, right + up, up + right);
        long otherSide = sameAs(column, word, right - up, up - right);
        long movers = (sameAs(column, word, 2 * right, 2 * up) & sameAs(column, word, 3 * right, 3 * up))
                | (oneSide & (otherSide | sameAs(column, word, right + 2 * up, up + 2 * right)))
                | (otherSide & sameAs(column, word, right - 2 * up, up - 2 * right));
        for (; movers != 0; movers &= movers - 1) {
            int row = height - 1 - levelOf(word, Long.numberOfTrailingZeros(movers));
            if (!isEmpty(row - up, column + right)) {
                int first = Math.min(row, row - up) * width + Math.min(column, column + right);
                swaps.set(2 * first + (up & 1));
            }
        }
    }
}
