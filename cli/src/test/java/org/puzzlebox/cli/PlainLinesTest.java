package org.puzzlebox.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.TextInput;
import org.puzzlebox.TextOutput;
import org.puzzlebox.testing.Reading;

/** Plain lines go from bytes to bytes. That shortcut has to give what the general readers and writers give. */
class PlainLinesTest {
    private static final String STRAYS = "0123456789.,[] \t\r\n#/-\"RYAZrs\u00e9";

    private static Puzzle<?, ?> named(String name) {
        return Catalog.load().puzzles().stream()
                .filter(puzzle -> puzzle.id().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sudoku", "zuma", "candy-crush"})
    void runsOfLinesAreReadAsTheyAreOneByOneWhateverStandsBetweenThem(String name) throws IOException {
        Puzzle<?, ?> puzzle = named(name);
        List<String> lines = Stream.concat(
                        puzzle.workloads().get(0).boards(1).limit(40),
                        puzzle.examples().stream().map(Puzzle.Example::board))
                .map(Board::toLine)
                .toList();
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            String text = damaged(lines, random);
            // Only a stream of bytes has the shortcut.
            assertThat(Reading.of(puzzle, TextInput.of(new ByteArrayInputStream(text.getBytes(UTF_8)))))
                    .as(text)
                    .isEqualTo(Reading.of(puzzle, text));
        }
    }

    private static String damaged(List<String> lines, Random random) {
        StringBuilder text = new StringBuilder();
        String end = random.nextBoolean() ? "\n" : "\r\n";
        for (int i = 0; i < 12; i++) {
            text.append(lines.get(random.nextInt(lines.size()))).append(end);
        }
        for (int faults = random.nextInt(4); faults > 0; faults--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(2), String.valueOf(STRAYS.charAt(random.nextInt(STRAYS.length()))));
        }
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sudoku", "sudoku-valid", "zuma", "candy-crush"})
    void anAnswerIsWrittenAsItsLine(String name) {
        writesItsLines(named(name));
    }

    private static <B extends Board, A> void writesItsLines(Puzzle<B, A> puzzle) {
        Solver<B, A> solver = Catalog.load().defaultSolver(puzzle.id());
        TextOutput output = new TextOutput(0);
        StringBuilder expected = new StringBuilder();
        Stream.concat(
                        puzzle.workloads().get(0).boards(1).limit(10),
                        puzzle.examples().stream().map(Puzzle.Example::board))
                .forEach(board -> {
                    A answer = solver.solve(board);
                    puzzle.writeLine(board, answer, output);
                    expected.append(puzzle.line(board, answer));
                });
        assertThat(output).hasToString(expected.toString());
    }
}
