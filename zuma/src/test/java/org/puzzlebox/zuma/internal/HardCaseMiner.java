package org.puzzlebox.zuma.internal;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;
import org.puzzlebox.zuma.internal.solve.Rules;

/**
 * Writes {@code mined.txt}: boards within LeetCode's limits on which {@code bounded} and a {@link WeakSearch} differ.
 * docs/architecture.md has the command. The same number of boards gives the same file.
 */
public final class HardCaseMiner {
    private static final int KEPT_FOR_EACH = 60;

    private HardCaseMiner() {}

    public static void main(String[] args) {
        int boards = Integer.parseInt(args[0]);
        System.out.println(
                "# Written by HardCaseMiner from " + boards + " seeded boards: row, hand, and who fails on it.");
        mine(boards).forEach(System.out::println);
    }

    static List<String> mine(int boards) {
        Random random = new Random(488);
        BoundedSolver exact = new BoundedSolver();
        Map<WeakSearch, Set<ZumaBoard>> found = new TreeMap<>();
        for (int i = 0; i < boards; i++) {
            // Boards with a rare fault have neighbours with the same fault.
            List<ZumaBoard> rare = i % 32 != 0
                    ? List.of()
                    : found.values().stream()
                            .filter(kept -> kept.size() < KEPT_FOR_EACH)
                            .flatMap(Set::stream)
                            .toList();
            ZumaBoard board =
                    rare.isEmpty() ? candidate(random) : neighbour(rare.get(random.nextInt(rare.size())), random);
            int right = exact.solve(board).steps();
            boolean needsSplit = WeakSearch.NEVER_SPLITS_A_PAIR.failsOn(board, right);
            for (WeakSearch weak : WeakSearch.values()) {
                Set<ZumaBoard> kept = found.computeIfAbsent(weak, unused -> new LinkedHashSet<>());
                // The rare faults are all about splitting, so only the common ones are sought on every board.
                boolean worthTrying = needsSplit || (i % 4 == 0 && kept.size() < KEPT_FOR_EACH);
                if (worthTrying && weak.failsOn(board, right)) {
                    kept.add(board);
                }
            }
        }
        // Small boards come first, and the faults take turns, so that even a slow solver meets every kind.
        Comparator<ZumaBoard> bySize = Comparator.comparingInt(
                board -> board.row().length() + 3 * board.hand().length());
        List<List<String>> lines = found.entrySet().stream()
                .map(entry -> entry.getValue().stream()
                        .sorted(bySize)
                        .limit(KEPT_FOR_EACH)
                        .map(board -> board.toLine() + " " + entry.getKey())
                        .toList())
                .toList();
        return IntStream.range(0, KEPT_FOR_EACH)
                .boxed()
                .flatMap(i -> lines.stream().filter(each -> i < each.size()).map(each -> each.get(i)))
                .toList();
    }

    private static ZumaBoard neighbour(ZumaBoard board, Random random) {
        ZumaBoard next =
                new ZumaBoard(Rules.settle(edit(edit(board.row(), random), random)), edit(board.hand(), random));
        return new FindMinStep().withinLimits(next) ? next : board;
    }

    /** Replaces up to two balls with up to two of one colour. */
    private static String edit(String balls, Random random) {
        int from = random.nextInt(balls.length() + 1);
        int to = Math.min(balls.length(), from + random.nextInt(3));
        String colour = String.valueOf(FindMinStep.COLOURS.charAt(random.nextInt(4)));
        return balls.substring(0, from) + colour.repeat(random.nextInt(3)) + balls.substring(to);
    }

    private static ZumaBoard candidate(Random random) {
        int colours = 2 + random.nextInt(3);
        int length = 7 + random.nextInt(10);
        ZumaBoard board = random.nextInt(3) == 0
                ? ZumaWorkloads.planted(random, length, colours)
                : ZumaWorkloads.random(random, length, 2 + random.nextInt(4), colours);
        String hand = random.nextInt(4) == 0 ? "WWW" + board.hand() : board.hand();
        return new ZumaBoard(board.row(), hand.substring(0, Math.min(hand.length(), FindMinStep.MAX_HAND)));
    }
}
