package org.puzzlebox.zuma.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.Zuma;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.bounded.BoundedSolver;
import org.puzzlebox.zuma.internal.bounded.SearchAlone;
import org.puzzlebox.zuma.internal.solve.Rules;

/** Holds the pruning of {@code bounded} against search that prunes no move. */
class BoundedProofTest {
    private final BoundedSolver bounded = new BoundedSolver();
    private final SearchAlone search = new SearchAlone();
    private final Map<String, Integer> known = new HashMap<>();

    private int unpruned(String row, String hand) {
        Integer best = row.isEmpty() ? Integer.valueOf(0) : known.get(row + " " + hand);
        if (best == null) {
            best = -1;
            for (int held = 0; held < hand.length(); held = Rules.endOfRun(hand, held)) {
                for (int at = 0; at <= row.length(); at++) {
                    int rest = hand.length() == 1
                            ? (Rules.play(row, hand.charAt(held), at).isEmpty() ? 0 : -1)
                            : unpruned(Rules.play(row, hand.charAt(held), at), Rules.without(hand, held));
                    best = rest >= 0 && (best < 0 || rest + 1 < best) ? rest + 1 : best;
                }
            }
            known.put(row + " " + hand, best);
        }
        return best;
    }

    private int assertClears(ZumaBoard board) {
        return assertClears(board, bounded.solve(board));
    }

    private static int assertClears(ZumaBoard board, Outcome outcome) {
        ZumaBoard now = board;
        for (Move move : outcome.moves()) {
            now = Zuma.play(now, move);
        }
        assertThat(Rules.settle(now.row()).isEmpty()).as(board.toLine()).isEqualTo(outcome.steps() >= 0);
        return outcome.steps();
    }

    private void assertAgrees(String row, String hand) {
        ZumaBoard board = new ZumaBoard(row, hand);
        assertThat(assertClears(board))
                .as("%s %s", row, hand)
                .isEqualTo(assertClears(board, search.solve(board)))
                .isEqualTo(unpruned(row, Rules.sorted(hand)));
    }

    private static Stream<String> words(String letters, int length) {
        return length == 0
                ? Stream.of("")
                : words(letters, length - 1).flatMap(word -> letters.chars().mapToObj(c -> word + (char) c));
    }

    @ParameterizedTest
    @CsvSource({"AB, 11, ABC, 3", "ABC, 7, ABCD, 3", "AB, 8, AB, 5"})
    void agreesOnEverySmallBoard(String colours, int longestRow, String handColours, int held) {
        List<String> hands =
                words(handColours, held).map(Rules::sorted).distinct().toList();
        for (int length = 1; length <= longestRow; length++) {
            words(colours, length)
                    .filter(row -> row.startsWith("A") && Rules.firstRun(row) < 0)
                    .forEach(row -> hands.forEach(hand -> assertAgrees(row, hand)));
        }
    }

    @Property(seed = "488", tries = 300)
    void agreesOnLargerRows(@ForAll long seed) {
        Random random = new Random(seed);
        ZumaBoard board =
                ZumaWorkloads.random(random, 12 + random.nextInt(13), 3 + random.nextInt(2), 2 + random.nextInt(2));
        known.clear();
        assertAgrees(board.row(), board.hand());
    }

    @Property(seed = "255", tries = 12)
    void clearsLongPlantedRowsInTheSameNumberOfMovesFromEitherEnd(@ForAll long seed) {
        ZumaBoard board = ZumaWorkloads.planted(new Random(seed), 120, 5);
        ZumaBoard mirrored =
                new ZumaBoard(new StringBuilder(board.row()).reverse().toString(), board.hand());
        assertThat(assertClears(board)).isBetween(1, board.hand().length()).isEqualTo(assertClears(mirrored));
    }

    @Test
    void takesTheLongestRowWithEveryColourAndAHugeHand() {
        String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        // With one ball of each colour in the row, each needs two from the hand.
        assertThat(assertClears(new ZumaBoard(alphabet, alphabet.repeat(2)))).isEqualTo(52);
        assertThat(assertClears(new ZumaBoard(alphabet.repeat(10).substring(5), alphabet.repeat(1000))))
                .isPositive();
        assertThat(assertClears(new ZumaBoard("RRBRRBRRG", "B".repeat(5000)))).isEqualTo(-1);
    }
}
