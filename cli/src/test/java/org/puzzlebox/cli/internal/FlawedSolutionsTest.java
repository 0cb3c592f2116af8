package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows how strong a default {@code check} is: it catches each of these faults, and passes what they were put into. */
class FlawedSolutionsTest {
    private static final ImmutableMap<String, String> RIGHT = ImmutableMap.of(
            "zuma", "RightZuma", "candy-crush", "RightCandy", "sudoku-valid", "RightValid", "sudoku", "RightSudoku");

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            zuma ~ never splits a pair ~ || splits) ~ )
            zuma ~ splits only on the first move ~ || splits) ~ || splits && moves == 1)
            zuma ~ forgets the hand ~ played + " " + rest ~ played
            zuma ~ ignores colours not in the first row ~ || splits) ~ || splits && board.indexOf(ball) >= 0)
            zuma ~ ignores colours not in the row ~ || splits) ~ || splits && row.indexOf(ball) >= 0)
            zuma ~ cuts cascades short ~ depth < 99 ~ depth < 4
            zuma ~ removes only runs of three ~ end - start >= 3 ~ end - start == 3
            zuma ~ never plays a fifth ball ~ moves <= hand.length() ~ moves <= Math.min(4, hand.length())
            zuma ~ remembers earlier boards ~ private final Set ~ private static final Set
            candy-crush ~ plays at most 12 rounds ~ round < 9999 ~ round < 12
            candy-crush ~ assumes a square ~ board[0].length ~ Math.min(rows, board[0].length)
            candy-crush ~ compares bytes ~ a == b && ~ (byte) a == (byte) b &&
            candy-crush ~ compares boxed numbers ~ (int a, int b, int c) ~ (Integer a, Integer b, Integer c)
            candy-crush ~ takes 2000 for a marker ~ a != 0 ~ a % 2000 != 0
            candy-crush ~ misses runs that end in row 50 ~ r + 2 < rows ~ r + 2 < Math.min(49, rows)
            candy-crush ~ skips cells that are marked ~ if (r + 2 < rows ~ if (!marked[r][c] && r + 2 < rows
            sudoku-valid ~ mixes up boxes ~ r / 3 * 3 + ~ r / 3 * 2 +
            sudoku-valid ~ skips the last cell ~ cell < 81 ~ cell < 80
            sudoku-valid ~ keeps digits in a byte ~ |= bit ~ |= bit & 0xFF
            sudoku-valid ~ forgets one cell's box ~ |= bit ~ |= cell == 42 && unit >= 18 ? 0 : bit
            sudoku ~ ignores boxes ~ taken |= board ~ taken |= false && board
            sudoku ~ gives up early ~ 9_000_000_000L ~ 200_000
            sudoku ~ leaves the last cell ~ cell == 81 ~ cell == 80
            sudoku ~ fills a copy ~ fill(board, 0) ~ fill(java.util.Arrays.stream(board).map(char[]::clone).toArray(char[][]::new), 0)
            """)
    void isCaught(String puzzle, String fault, String right, String wrong) throws IOException {
        String source = Sources.right(RIGHT.get(puzzle));
        assertThat(source).containsOnlyOnce(right);

        Run run = Run.of(
                "check",
                puzzle,
                "--format",
                "json",
                "--plugin",
                Sources.write(folder, "Flawed.java", source.replace(right, wrong)));

        assertThat(run.json().get("verdict").asText()).as(fault).isEqualTo("wrong");
        assertThat(run.json().get("actual")).isNotEqualTo(run.json().get("expected"));
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zuma", "candy-crush", "sudoku-valid", "sudoku"})
    void aRightOnePasses(String puzzle) throws IOException {
        Path file = Sources.write(folder, "Right.java", Sources.right(RIGHT.get(puzzle)));
        assertThat(Run.of("check", puzzle, "--plugin", file, "--cases", 400).out())
                .startsWith("Right: pass on 400 boards (Java ");
    }
}
