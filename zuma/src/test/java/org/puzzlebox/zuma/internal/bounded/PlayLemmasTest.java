package org.puzzlebox.zuma.internal.bounded;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds lemmas 1 to 4 of docs/zuma-proof.md to every clearing play of small boards. It shares no code with the solver. */
class PlayLemmasTest {
    private static final int NEVER = Integer.MAX_VALUE;

    private int late;
    private int crowded;
    private int plays;

    /** The rows, each with its number of moves left, from which all plays have been tried and none clears. */
    private final Set<String> hopeless = new HashSet<>();

    /** Times count moves and vanishing groups alike. A group is the balls with one time of vanishing. */
    private record Ball(char colour, int played, int vanished) {
        boolean isThereAt(int time) {
            return played < time && time <= vanished;
        }

        boolean isTrigger() {
            return played > 0 && vanished == played + 1;
        }
    }

    @Test
    void everyClearingPlayKeepsTheRules() {
        for (String row : List.of("A", "AB", "AAB", "ABA", "AABA", "ABAB", "AABBA", "AABAA", "ABBAAB", "AABBAABB")) {
            List<Ball> sequence = new ArrayList<>();
            (row + "$").chars().forEach(colour -> sequence.add(new Ball((char) colour, 0, NEVER)));
            play(sequence, 0, row.length() > 4 ? 5 : 6);
        }
        // The rare cases have to be among them.
        assertThat(List.of(late, crowded, plays / 1000)).allMatch(count -> count > 0);
    }

    private static int[] present(List<Ball> sequence) {
        // This runs millions of times, and a stream would be most of the test's time.
        int[] places = new int[sequence.size()];
        int count = 0;
        for (int i = 0; i < places.length; i++) {
            if (sequence.get(i).vanished == NEVER) {
                places[count++] = i;
            }
        }
        return Arrays.copyOf(places, count);
    }

    private void play(List<Ball> sequence, int time, int movesLeft) {
        int[] row = present(sequence);
        if (row.length == 1) {
            plays++;
            List<Ball> walls =
                    sequence.stream().filter(ball -> !ball.isTrigger()).toList();
            assertStretch(walls, -1, walls.size() - 1);
            return;
        }
        if (movesLeft == 0) {
            return;
        }
        StringBuilder position = new StringBuilder().append(movesLeft);
        for (int place : row) {
            position.append(sequence.get(place).colour);
        }
        if (hopeless.contains(position.toString())) {
            return;
        }
        int playsBefore = plays;
        for (int place : row) {
            for (char colour : "AB".toCharArray()) {
                List<Ball> next = new ArrayList<>(sequence);
                next.add(place, new Ball(colour, time + 1, NEVER));
                play(next, settle(next, time + 1), movesLeft - 1);
            }
        }
        if (plays == playsBefore) {
            hopeless.add(position.toString());
        }
    }

    private static int settle(List<Ball> sequence, int time) {
        int[] row = present(sequence);
        for (int start = 0, end; start < row.length; start = end) {
            char colour = sequence.get(row[start]).colour;
            end = start;
            while (end < row.length && sequence.get(row[end]).colour == colour) {
                end++;
            }
            if (end - start >= 3) {
                for (int i = start; i < end; i++) {
                    sequence.set(row[i], new Ball(colour, sequence.get(row[i]).played, time + 1));
                }
                return settle(sequence, time + 1);
            }
        }
        return time;
    }

    private void assertStretch(List<Ball> walls, int left, int right) {
        if (left + 1 == right) {
            return;
        }
        int time = walls.subList(left + 1, right).stream()
                .mapToInt(Ball::vanished)
                .max()
                .orElseThrow();
        int[] group = IntStream.range(0, walls.size())
                .filter(i -> walls.get(i).vanished == time)
                .toArray();
        int size = group.length;
        char colour = walls.get(group[0]).colour;
        require(left < group[0] && group[size - 1] < right, "1, nesting", walls);
        require(
                size == 2 || (size == 3 && group[2] - group[0] > 2) || (size == 4 && group[2] - group[1] > 1),
                "2, shape",
                walls);
        require(left < 0 || walls.get(left).colour != colour, "3, left wall", walls);
        assertRightWall(walls, right, time, colour);
        for (int i = 0; i <= size; i++) {
            assertStretch(walls, i == 0 ? left : group[i - 1], i == size ? right : group[i]);
        }
    }

    private void assertRightWall(List<Ball> walls, int right, int time, char colour) {
        List<Ball> place = walls.subList(right, walls.size()).stream()
                .takeWhile(ball -> ball.played > 0)
                .toList();
        Ball behind = walls.get(right + place.size());
        if (place.stream().anyMatch(ball -> ball.colour != walls.get(right).colour)) {
            crowded++;
        } else if (place.stream().anyMatch(ball -> ball.isThereAt(time))) {
            require(walls.get(right).colour != colour, "4, right wall", walls);
        } else {
            late += place.size();
            require(behind.colour != colour && behind.isThereAt(time), "4, the ball behind", walls);
            require(place.stream().allMatch(ball -> ball.played > time), "4, all come late", walls);
        }
    }

    private static void require(boolean holds, String lemma, List<Ball> walls) {
        if (!holds) {
            throw new AssertionError("Lemma " + lemma + " fails on " + walls);
        }
    }
}
