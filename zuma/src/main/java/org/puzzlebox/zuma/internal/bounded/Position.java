package org.puzzlebox.zuma.internal.bounded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** A settled row and a hand, with the colours numbered from 0. */
final class Position {
    /** The letter of each colour. */
    final String letters;

    final byte[] row;
    final int[] hand;

    private Position(String letters, byte[] row, int[] hand) {
        this.letters = letters;
        this.row = row;
        this.hand = hand;
    }

    static Position of(ZumaBoard board) {
        String balls = Rules.settle(board.row());
        int used = lettersOf(balls) | lettersOf(board.hand());
        StringBuilder letters = new StringBuilder();
        for (int rest = used; rest != 0; rest &= rest - 1) {
            letters.append((char) ('A' + Integer.numberOfTrailingZeros(rest)));
        }
        byte[] row = new byte[balls.length()];
        for (int i = 0; i < row.length; i++) {
            row[i] = (byte) colourOf(balls.charAt(i), used);
        }
        int[] hand = new int[letters.length()];
        for (int i = 0; i < board.hand().length(); i++) {
            hand[colourOf(board.hand().charAt(i), used)]++;
        }
        for (int rest = used & ~lettersOf(balls); rest != 0; rest &= rest - 1) {
            // Too few balls of a colour that the row lacks could never vanish.
            int colour = Integer.bitCount(used & ((rest & -rest) - 1));
            hand[colour] = hand[colour] < Rules.RUN ? 0 : hand[colour];
        }
        return new Position(letters.toString(), row, hand);
    }

    private static int lettersOf(String balls) {
        int used = 0;
        for (int i = 0; i < balls.length(); i++) {
            used |= 1 << (balls.charAt(i) - 'A');
        }
        return used;
    }

    private static int colourOf(char ball, int used) {
        return Integer.bitCount(used & ((1 << (ball - 'A')) - 1));
    }

    int colours() {
        return hand.length;
    }

    int held() {
        int held = 0;
        for (int count : hand) {
            held += count;
        }
        return held;
    }

    Move move(int colour, int at) {
        return new Move(letters.charAt(colour), at);
    }

    /** Returns the position after a move. Only the place of the move can start a cascade. */
    Position play(int colour, int at) {
        byte[] played = new byte[row.length + 1];
        System.arraycopy(row, 0, played, 0, at);
        played[at] = (byte) colour;
        System.arraycopy(row, at, played, at + 1, row.length - at);
        int left = at;
        int right = at;
        while (right < played.length) {
            int from = left;
            int to = right;
            while (from > 0 && played[from - 1] == played[right]) {
                from--;
            }
            while (to < played.length && played[to] == played[right]) {
                to++;
            }
            if (left - from + to - right < Rules.RUN) {
                break;
            }
            left = from;
            right = to;
        }
        System.arraycopy(played, right, played, left, played.length - right);
        int[] rest = hand.clone();
        rest[colour]--;
        return new Position(letters, Arrays.copyOf(played, played.length - (right - left)), rest);
    }

    /** Replays moves for which the hand has the balls, and returns whether the last of them empties the row. */
    boolean isClearedBy(List<Move> moves) {
        Position now = this;
        for (Move move : moves) {
            if (now.row.length == 0 || move.at() > now.row.length) {
                return false;
            }
            now = now.play(letters.indexOf(move.ball()), move.at());
        }
        return now.row.length == 0;
    }

    /** Packs the position, a byte to a ball, into a key that no other position has. */
    String key() {
        return new String(row, ISO_8859_1) + Arrays.toString(hand);
    }
}
