package org.puzzlebox.zuma.internal.solve;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Set;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.zuma.ZumaBoard;

/**
 * The judge of {@code bounded}: tries every ball at every place, breadth first, on rows that fit in a {@code long}.
 *
 * <p>A ball takes three bits and is never 0, with the leftmost ball lowest, so the empty row is 0. A hand is four bits
 * of count for each colour. The only positions left out are those met before, and those that plain counting rules
 * out: a colour leaves the row in runs of three or more, so one or two balls of it need two or one more from the hand.
 */
public final class PackedSearch {
    private static final int MAX_BALLS = 21;
    private static final int MAX_HAND = 5;
    private static final int COLOURS = 7;

    /** The lowest bit of each ball's place. */
    private static final long LOW_BITS = 0x1249_2492_4924_9249L;

    private record Position(long row, int hand) {}

    private PackedSearch() {}

    /** Returns whether the board is small enough. All within LeetCode's limits are. */
    public static boolean fits(ZumaBoard board) {
        return board.hand().length() <= MAX_HAND
                && board.row().length() + board.hand().length() <= MAX_BALLS
                && colours(board).length() <= COLOURS;
    }

    /** Returns the fewest moves that clear the row of a board that {@link #fits}, or -1. */
    public static int fewestMoves(ZumaBoard board) {
        String colours = colours(board);
        long first = 0;
        String settled = Rules.settle(board.row());
        for (int at = 0; at < settled.length(); at++) {
            first = insert(first, at, colours.indexOf(settled.charAt(at)) + 1);
        }
        int hand =
                board.hand().chars().map(ball -> one(colours.indexOf(ball) + 1)).sum();
        Set<Position> reached = Set.of(new Position(first, hand));
        for (int moves = 0; !reached.isEmpty(); moves++) {
            if (reached.stream().anyMatch(position -> position.row == 0)) {
                return moves;
            }
            Set<Position> next = new HashSet<>();
            reached.forEach(position -> addSuccessors(position, next));
            reached = next;
        }
        return -1;
    }

    private static void addSuccessors(Position from, Set<Position> next) {
        SearchInterruptedException.throwIfInterrupted();
        for (int colour = 1; colour <= COLOURS; colour++) {
            for (int at = 0; count(from.hand, colour) > 0 && at <= length(from.row); at++) {
                long row = settle(insert(from.row, at, colour));
                int hand = from.hand - one(colour);
                if (row == 0 || (hand != 0 && hasEnough(row, hand))) {
                    next.add(new Position(row, hand));
                }
            }
        }
    }

    private static boolean hasEnough(long row, int hand) {
        for (int colour = 1; colour <= COLOURS; colour++) {
            int inRow = Long.bitCount(zeros(row ^ (colour * LOW_BITS)));
            if (inRow > 0 && inRow + count(hand, colour) < Rules.RUN) {
                return false;
            }
        }
        return true;
    }

    /** Removes the leftmost run, again and again. */
    private static long settle(long row) {
        while (true) {
            long likeNext = zeros(row ^ (row >>> 3)) & ~zeros(row);
            long runs = likeNext & (likeNext >>> 3);
            if (runs == 0) {
                return row;
            }
            int start = Long.numberOfTrailingZeros(runs);
            long rest = row >>> start;
            for (long colour = rest & 7; (rest & 7) == colour; ) {
                rest >>>= 3;
            }
            row = (row & ((1L << start) - 1)) | (rest << start);
        }
    }

    /** Returns the lowest bit of each place that holds 0. */
    private static long zeros(long balls) {
        return ~(balls | (balls >>> 1) | (balls >>> 2)) & LOW_BITS;
    }

    private static long insert(long row, int at, int colour) {
        long left = row & ((1L << (3 * at)) - 1);
        return left | ((long) colour << (3 * at)) | ((row - left) << 3);
    }

    private static int length(long row) {
        return (Long.SIZE - Long.numberOfLeadingZeros(row) + 2) / 3;
    }

    private static int one(int colour) {
        return 1 << (4 * (colour - 1));
    }

    private static int count(int hand, int colour) {
        return (hand >>> (4 * (colour - 1))) & 15;
    }

    private static String colours(ZumaBoard board) {
        return (board.row() + board.hand())
                .chars()
                .distinct()
                .mapToObj(Character::toString)
                .collect(joining());
    }
}
