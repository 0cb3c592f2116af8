package org.puzzlebox.zuma.internal;

import java.util.Random;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** Small changes to a board. Several take a move back, so that a row that could be cleared often still can. */
final class ZumaMutations {
    /** Neither row nor hand grows past the size of the workloads' boards. */
    private static final int MOST_BALLS = 45;

    private ZumaMutations() {}

    static ZumaBoard of(ZumaBoard board, Random random) {
        String row = board.row();
        String hand = board.hand();
        String colours = random.nextInt(3) == 0 ? FindMinStep.COLOURS : row + hand + "P";
        String ball = String.valueOf(colours.charAt(random.nextInt(colours.length())));
        int at = random.nextInt(row.length() + 1);
        ZumaBoard changed = switch (random.nextInt(10)) {
            case 0, 1, 2 -> new ZumaBoard(replace(row, ball, random), hand);
            case 3, 4 -> new ZumaBoard(row, replace(hand, ball, random));
            // A pair that one ball removes.
            case 5 -> new ZumaBoard(row.substring(0, at) + ball.repeat(2) + row.substring(at), hand + ball);
            // One more run in a cascade.
            case 6 -> new ZumaBoard(surround(row, ball, random), hand);
            // A ball that has yet to be played.
            case 7 -> at < row.length() ? new ZumaBoard(Rules.without(row, at), hand + row.charAt(at)) : board;
            case 8 -> new ZumaBoard(recolour(row, ball, at), hand);
            default -> new ZumaBoard(new StringBuilder(row).reverse().toString(), hand);
        };
        boolean grows = changed.row().length() > Math.max(MOST_BALLS, row.length())
                || changed.hand().length() > Math.max(MOST_BALLS, hand.length());
        return grows ? board : changed;
    }

    /** Replaces up to two balls with up to two of one colour. */
    private static String replace(String balls, String ball, Random random) {
        int from = random.nextInt(balls.length() + 1);
        int to = Math.min(balls.length(), from + random.nextInt(3));
        return balls.substring(0, from) + ball.repeat(random.nextInt(3)) + balls.substring(to);
    }

    /** Puts one or two balls on each side of the row, or of a stretch of it. */
    private static String surround(String row, String ball, Random random) {
        int from = random.nextBoolean() ? 0 : random.nextInt(row.length() + 1);
        int to = random.nextBoolean() ? row.length() : random.nextInt(from, row.length() + 1);
        return row.substring(0, from)
                + ball.repeat(1 + random.nextInt(2))
                + row.substring(from, to)
                + ball.repeat(1 + random.nextInt(2))
                + row.substring(to);
    }

    /** Gives another colour to the rest of a run. */
    private static String recolour(String row, String ball, int at) {
        int end = at < row.length() ? Rules.endOfRun(row, at) : at;
        return row.substring(0, at) + ball.repeat(end - at) + row.substring(end);
    }
}
