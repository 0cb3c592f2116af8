package org.puzzlebox.zuma.internal;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.puzzlebox.Workload;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** Seeded rows and hands. */
final class ZumaWorkloads {
    static final ImmutableList<Workload.Parameter> PARAMETERS = ImmutableList.of(
            new Workload.Parameter("balls", "balls in the row", 1, 1000),
            new Workload.Parameter("hand", "balls in hand", 0, 1000),
            new Workload.Parameter("colours", "colours of ball", 2, FindMinStep.COLOURS.length()));

    private ZumaWorkloads() {}

    static Workload<ZumaBoard> with(Map<String, Integer> values) {
        int balls = values.getOrDefault("balls", 10);
        int hand = values.getOrDefault("hand", 3);
        int colours = values.getOrDefault("colours", 3);
        String description = Plural.of(balls, "ball") + ", " + hand + " in hand, " + colours + " colours";
        return Workload.of("random", description, 1024, random -> random(random, balls, hand, colours));
    }

    static List<Workload<ZumaBoard>> all() {
        return List.of(
                Workload.of("default", "10 balls, 3 in hand", 1024, random -> random(random, 10, 3, 3))
                        .sized(10),
                Workload.of("leetcode", "up to 16 balls, up to 5 in hand", 512, ZumaWorkloads::leetCode),
                Workload.of("random-6", "6 balls, 2 in hand", 4096, random -> random(random, 6, 2, 2))
                        .sized(6),
                Workload.of("random-16", "16 balls, 5 in hand", 256, random -> random(random, 16, 5, 3))
                        .sized(16),
                Workload.of("random-24", "24 balls, 6 in hand", 256, random -> random(random, 24, 6, 3))
                        .sized(24),
                Workload.of("planted-50", "a game played backwards to 50 balls", 64, random -> planted(random, 50, 5)),
                Workload.of(
                        "big-hands",
                        "16 to 40 balls, up to 45 in hand, some colours scarce",
                        128,
                        ZumaWorkloads::bigHand));
    }

    /** A colour that the hand is short of forces long detours, which the rest of the hand pays for. */
    private static ZumaBoard bigHand(Random random) {
        String row = random(random, 16 + random.nextInt(25), 0, 5).row();
        StringBuilder hand = new StringBuilder();
        for (char colour : (FindMinStep.COLOURS + "P").toCharArray()) {
            hand.append(
                    String.valueOf(colour).repeat(random.nextInt(3) == 0 ? random.nextInt(3) : 5 + random.nextInt(5)));
        }
        return new ZumaBoard(row, hand.substring(0, Math.min(45, hand.length())));
    }

    private static ZumaBoard leetCode(Random random) {
        int colours = 2 + random.nextInt(4);
        int length = 1 + random.nextInt(FindMinStep.MAX_ROW);
        if (random.nextBoolean()) {
            ZumaBoard board = planted(random, length, colours);
            String hand = board.hand() + balls(random, random.nextInt(3), colours);
            return new ZumaBoard(board.row(), hand.substring(0, Math.min(hand.length(), FindMinStep.MAX_HAND)));
        }
        return random(random, length, 1 + random.nextInt(FindMinStep.MAX_HAND), colours);
    }

    /** Returns a settled row that is rich in pairs, which is what makes cascades. */
    static ZumaBoard random(Random random, int length, int held, int colours) {
        StringBuilder row = new StringBuilder();
        for (int colour = random.nextInt(colours); row.length() < length; ) {
            row.append(String.valueOf(FindMinStep.COLOURS.charAt(colour)).repeat(random.nextInt(10) < 7 ? 2 : 1));
            colour = (colour + 1 + random.nextInt(colours - 1)) % colours;
        }
        return new ZumaBoard(row.substring(0, length), balls(random, held, colours));
    }

    /** Plays backwards from the empty row to one of at most so many balls, so the hand can clear it. */
    static ZumaBoard planted(Random random, int length, int colours) {
        String row = "";
        StringBuilder hand = new StringBuilder();
        for (int attempt = 0; row.isEmpty() || (row.length() < length && attempt < 200 * length); attempt++) {
            String played = row;
            int at = random.nextInt(row.length() + 1);
            if (row.isEmpty() || random.nextInt(8) > 0) {
                // Each run is put inside the one before, so that they vanish in one cascade.
                for (int runs = 1 + random.nextInt(3); runs > 0; runs--) {
                    int size = runs > 1 ? 3 + random.nextInt(2) : 3;
                    played = played.substring(0, at) + balls(random, 1, colours).repeat(size) + played.substring(at);
                    at += size == 4 ? 2 : 1 + random.nextInt(2);
                }
            }
            at = Math.min(at, played.length() - 1);
            String before = Rules.without(played, at);
            boolean legal = Rules.firstRun(before) < 0 && Rules.settle(played).equals(row);
            if (legal && !before.isEmpty() && before.length() <= Math.max(length, 2)) {
                hand.append(played.charAt(at));
                row = before;
            }
        }
        return new ZumaBoard(row, Rules.sorted(hand.toString()));
    }

    private static String balls(Random random, int count, int colours) {
        StringBuilder balls = new StringBuilder();
        while (balls.length() < count) {
            balls.append(FindMinStep.COLOURS.charAt(random.nextInt(colours)));
        }
        return balls.toString();
    }
}
