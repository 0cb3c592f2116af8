package org.puzzlebox.candycrush.internal.bitboard;

import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.internal.board.Rows;
import org.puzzlebox.candycrush.internal.board.Shared;

/** What the engines on {@link Planes} share: all but the rounds. */
abstract class PlaneEngine extends Engine {
    final Planes planes;
    final Journal journal;
    /** Whether a candy may be above an empty cell. Gravity first acts on it when some round has removed something. */
    boolean floating;

    private boolean wasFloating;

    PlaneEngine(Planes planes) {
        this.planes = planes;
        this.journal = new Journal(planes);
    }

    /** Takes over the board that the planes have just loaded. */
    PlaneEngine start() {
        height = planes.height;
        width = planes.width;
        floating = planes.hasGaps();
        journal.stop();
        return this;
    }

    @Override
    final void store(int[][] rows) {
        planes.store(rows);
    }

    @Override
    final CandyBoard board() {
        int[][] rows = Rows.empty(height, width);
        store(rows);
        return Shared.adopt(rows);
    }

    @Override
    final void play(int row, int column, boolean down) {
        int other = down ? column : column + 1;
        int level = height - 1 - row;
        wasFloating = floating;
        journal.start();
        journal.save(column);
        journal.save(other);
        planes.swap(column, level, other, down ? level - 1 : level);
        settle(column, other);
    }

    @Override
    void undo() {
        journal.restore();
        floating = wasFloating;
    }

    @Override
    final boolean isEmpty(int row, int column) {
        int level = height - 1 - row;
        return ((planes.filled(planes.slot(column, level >>> 6)) >>> level) & 1) == 0;
    }

    @Override
    final int words() {
        return planes.words;
    }

    @Override
    final int levelOf(int word, int bit) {
        return word * Long.SIZE + bit;
    }

    @Override
    final long sameAs(int column, int word, int right, int up) {
        return planes.sameAs(column, word, right, up);
    }
}
