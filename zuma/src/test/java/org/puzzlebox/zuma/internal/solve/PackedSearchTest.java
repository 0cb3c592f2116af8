package org.puzzlebox.zuma.internal.solve;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Verdict;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.ZumaPuzzle;

class PackedSearchTest {
    @Test
    void findsWhatThePlainSearchFinds() {
        Random random = new Random(488);
        for (int i = 0; i < 3000; i++) {
            int colours = 1 + random.nextInt(7);
            IntFunction<String> balls = count -> random.ints(count, 'A', 'A' + colours)
                    .mapToObj(ball -> Character.toString(ball).repeat(1 + random.nextInt(2)))
                    .collect(joining());
            ZumaBoard board = new ZumaBoard(
                    balls.apply(random.nextInt(6)), Ascii.truncate(balls.apply(3), random.nextInt(4), ""));
            assertThat(PackedSearch.fewestMoves(board))
                    .as(board.toLine())
                    .isEqualTo(new PlainSolver().solve(board).steps());
        }
    }

    @Test
    void givesTheKnownAnswersUpToTheLastBitOfARow() {
        assertThat(new ZumaPuzzle().examples())
                .allSatisfy(example -> assertThat(Integer.toString(PackedSearch.fewestMoves(example.board())))
                        .isEqualTo(example.answer()));
        assertThat(PackedSearch.fewestMoves(new ZumaBoard("GGAABBCCDDEEFFEDCBAG", "F")))
                .isEqualTo(1);
        assertThat(PackedSearch.fits(new ZumaBoard("GGAABBCCDDEEFFEDCBAG", "FF")))
                .isFalse();
    }

    @Test
    void anIllegalMoveIsWrongWithoutASearchForTheBest() {
        ZumaBoard board = new ZumaBoard("RRBB".repeat(60), "RB".repeat(40));
        Thread.currentThread().interrupt();
        try {
            assertThat(new ZumaPuzzle()
                            .judge(new PlainSolver())
                            .verdict(board, new Outcome.Cleared(List.of(new Move('Y', 0)))))
                    .isEqualTo(new Verdict.Wrong("", "Its move 1 is illegal: the hand has no Y left.", false));
        } finally {
            Thread.interrupted();
        }
    }
}
