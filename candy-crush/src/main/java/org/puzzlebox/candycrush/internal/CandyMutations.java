package org.puzzlebox.candycrush.internal;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Cell;
import org.puzzlebox.candycrush.internal.board.Rules;

/** Changes to a board, from one cell to a whole region. No side grows past LeetCode's limit. */
final class CandyMutations {
    private final CandyBoard board;
    private final int[][] cells;
    private final Random random;

    private CandyMutations(CandyBoard board, Random random) {
        this.board = board;
        this.cells = board.toArray();
        this.random = random;
    }

    static CandyBoard of(CandyBoard board, Random random) {
        CandyMutations change = new CandyMutations(board, random);
        return switch (random.nextInt(10)) {
            case 0 -> change.exchange();
            case 1 -> change.paint();
            case 2 -> change.scatter();
            case 3 -> change.repeat();
            case 4, 5 -> change.resize();
            default -> change.takeBackRounds();
        };
    }

    private Cell anyCell() {
        return new Cell(random.nextInt(board.rows()), random.nextInt(board.columns()));
    }

    /** Small numbers are the more likely, which keeps a stored board short. */
    private int newCandy() {
        return 1 + random.nextInt(random.nextInt(4) == 0 ? CandyCrushMethod.MAX_CANDY : 99);
    }

    private int anyCandy() {
        return random.nextBoolean() ? board.get(anyCell()) : newCandy();
    }

    /** Returns a number from 1 to the most. Small ones are likely, and so is the most itself. */
    private int length(int most) {
        return random.nextInt(4) == 0 ? most : 1 + random.nextInt(1 + random.nextInt(1 + random.nextInt(most)));
    }

    private CandyBoard exchange() {
        Cell first = anyCell();
        Cell second = anyCell();
        cells[first.row()][first.column()] = board.get(second);
        cells[second.row()][second.column()] = board.get(random.nextBoolean() ? first : second);
        return CandyBoard.of(cells);
    }

    private CandyBoard paint() {
        int candy = anyCandy();
        return fillARectangle((r, c) -> candy);
    }

    private CandyBoard scatter() {
        int colours = random.nextBoolean() ? 2 + random.nextInt(4) : length(CandyCrushMethod.MAX_CANDY);
        return fillARectangle((r, c) -> 1 + random.nextInt(colours));
    }

    /** Tiles a rectangle with a small piece of the board. */
    private CandyBoard repeat() {
        Cell corner = anyCell();
        int height = 1 + random.nextInt(Math.min(6, board.rows() - corner.row()));
        int width = 1 + random.nextInt(Math.min(6, board.columns() - corner.column()));
        return fillARectangle((r, c) -> board.get(new Cell(corner.row() + r % height, corner.column() + c % width)));
    }

    private CandyBoard fillARectangle(IntBinaryOperator candyAt) {
        int height = length(board.rows());
        int width = length(board.columns());
        int top = random.nextInt(board.rows() - height + 1);
        int left = random.nextInt(board.columns() - width + 1);
        for (int r = top; r < top + height; r++) {
            for (int c = left; c < left + width; c++) {
                cells[r][c] = candyAt.applyAsInt(r, c);
            }
        }
        return CandyBoard.of(cells);
    }

    /** Adds or cuts lines at an edge. New cells hold new candies, or repeat the board. */
    private CandyBoard resize() {
        boolean ofRows = random.nextBoolean();
        int rows = ofRows ? newSide(board.rows()) : board.rows();
        int columns = ofRows ? board.columns() : newSide(board.columns());
        int top = random.nextInt(4) > 0 ? board.rows() - rows : 0;
        int left = random.nextBoolean() ? board.columns() - columns : 0;
        boolean repeats = random.nextBoolean();
        return CandyWorkloads.fill(rows, columns, (r, c) -> {
            int row = Math.floorMod(top + r, board.rows());
            int column = Math.floorMod(left + c, board.columns());
            return repeats || (row == top + r && column == left + c) ? cells[row][column] : newCandy();
        });
    }

    private int newSide(int side) {
        return random.nextBoolean() && side < CandyCrushMethod.MAX_SIDE
                ? side + length(CandyCrushMethod.MAX_SIDE - side)
                : side - length(side) / 2;
    }

    /**
     * Pushes a new run in under a candy that is about to vanish, and maybe more runs along the row, each under a part of
     * the one before. Each that breaks the run before it makes the board take a round longer.
     */
    private CandyBoard takeBackRounds() {
        Cell lifted = vanishingCell();
        int row = random.nextBoolean() ? lifted.row() : random.nextInt(lifted.row(), board.rows());
        if (random.nextInt(3) == 0 || board.columns() < 3) {
            pushIn(row, lifted.column(), 3, 1);
            return CandyBoard.of(cells);
        }
        int step = (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(2));
        int left = Ints.constrainToRange(lifted.column() - random.nextInt(3), 0, board.columns() - 3);
        for (int runs = length(board.columns()); runs > 0 && left >= 0 && left + 3 <= board.columns(); runs--) {
            pushIn(row, left, 1, 3);
            left += step;
        }
        return CandyBoard.of(cells);
    }

    /** Puts a block of a new candy with its lower left corner here. What was there moves up, and the top is lost. */
    private void pushIn(int row, int left, int height, int width) {
        int candy = newCandy();
        for (int c = left; c < left + width; c++) {
            for (int r = 0; r <= row; r++) {
                cells[r][c] = r + height <= row ? cells[r + height][c] : candy;
            }
        }
    }

    /** Returns a cell of some run, or any cell if there is no run. */
    private Cell vanishingCell() {
        int[][] marked = board.toArray();
        if (!Rules.markRuns(marked)) {
            return anyCell();
        }
        List<Cell> vanishing = new ArrayList<>();
        for (int r = 0; r < board.rows(); r++) {
            for (int c = 0; c < board.columns(); c++) {
                if (marked[r][c] < 0) {
                    vanishing.add(new Cell(r, c));
                }
            }
        }
        return vanishing.get(random.nextInt(vanishing.size()));
    }
}
