package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.checker.internal.console.Flag;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            solve zuma --solver memo ~ No solver "memo" for zuma. Found: bounded, memoized, plain, whole-runs. Is its jar on the classpath?
            solve chess ~ No puzzle "chess". Found: candy-crush,
            generate zuma --workload huge ~ No workload "huge" for zuma. Found: big-hands, default,
            solve zuma --timeout soon ~ is not a time such as
            solve zuma --threads 0 ~ --threads must be
            solve zuma --plugin nowhere.jar ~ nowhere.jar: no such file
            bench --input boards.txt ~ --input needs exactly one PUZZLE
            bench --baseline pom.xml ~ pom.xml: not a baseline
            solve ~ Missing required parameter: 'PUZZLE'
            solve zuma --bord x ~ Possible solutions: --board
            solve zuma --solver ~ Missing required parameter for option '--solver'
            solve zuma --solver plain --solver plain ~ should be specified only once
            solve zuma --format xml ~ "xml" is not one of text, line, json
            generate zuma --count many ~ "many" is not a whole number
            generate zuma more ~ Unmatched argument: 'more'
            generate zuma --set clues=3              ~ No option "clues" for zuma. Found: balls, colours, hand.
            generate zuma --set colours=9            ~ colours takes a whole number from 2 to 5, and not "9"
            generate zuma --workload hnad=2          ~ No parameter "hnad" for zuma. Found: balls, colours, hand.
            generate zuma --workload hand=2,hand=3   ~ sets hand twice
            generate zuma --workload hand=2,3        ~ has "3" where KEY=VALUE belongs
            check zuma --workload leetcode --set hand=2 ~ Give either --workload or --set hand=2
            generate sudoku-valid --set size=5       ~ the sizes are 4, 6, 9
            generate sudoku-valid --set clues=82     ~ a 9x9 grid has only 81 cells
            generate sudoku --set clues=lots ~ clues takes a value such as 30 or 26-32
            generate sudoku --set clues=16 ~ can be made with 17 to 81 clues
            generate sudoku --set rating=3.1 ~ No technique has such a rating
            generate sudoku --set size=16 --set grade=easy ~ Only 9x9 puzzles
            solve sudoku-count --set limit=0 ~ limit takes a whole number from 1
            slove ~ Did you mean
            """)
    void aMistakeIsExplained(String command, String message) {
        Run run = Run.of(Splitter.on(' ').splitToList(command).toArray());
        assertThat(run.err()).contains(message).doesNotContain("\tat ");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void everyOptionIsInTheHelpAndTheManual() throws IOException {
        String manual = Files.readString(Path.of("../docs/commands.md"));
        assertThat(PuzzleboxCommand.COMMANDS).allSatisfy(name -> {
            List<String> options =
                    Lists.transform(PuzzleboxCommand.command(name).syntax().flags(), Flag::name);
            assertThat(Run.of(name, "--help").out()).contains(options).contains("Examples:\n  puzzlebox " + name);
            assertThat(manual).contains(options);
            assertThat(Path.of("src/dist/bin/puzzlebox-completion.bash"))
                    .content()
                    .contains(name + " ");
        });
    }

    @Test
    void settingsReachThePuzzleAndItsSolversInAnyProcess() {
        String empty = ".".repeat(81);
        assertThat(Run.of("solve", "sudoku-count", "--set", "limit=1000", "--board", empty)
                        .out())
                .isEqualTo("1000\n");
        assertThat(Run.of("check", "sudoku-count", "--set", "limit=9", "--board", empty, "--solver", "bands")
                        .out())
                .contains("pass");
        for (String format : List.of("line", "text", "json")) {
            String puzzles = Run.of("generate", "sudoku", "--set", "rating=4.2", "--count", 2, "--format", format)
                    .out();
            assertThat(Run.withInput(puzzles, "solve", "sudoku-rate").out()).isEqualTo("4.2\n4.2\n");
        }
    }

    @Test
    void anOptionMayBeWrittenInEveryUsualWay() {
        assertThat(Run.of("solve", "--format=LINE", "--board=RR R", "zuma", "--board", "- -"))
                .isEqualTo(new Run(0, "1\n0\n", ""));
        assertThat(Run.of("generate", "--seed", "-5", "--count", "1", "--", "zuma")
                        .out())
                .hasLineCount(1);
        assertThat(Run.of("bench", "--jmh", "-h").out()).contains("-wi");
        assertThat(Run.of("solve", "-h").out()).startsWith("Usage: puzzlebox solve");
        assertThat(Run.of("-V").out()).startsWith("puzzlebox ");
    }

    @Test
    void theListHasADefaultSolverAndADefaultWorkloadForEachPuzzle() throws IOException {
        assertThat(Run.of("list", "--format", "json").json())
                .filteredOn(puzzle -> puzzle.get("puzzle").asText().matches("(candy-crush|sudoku|zuma).*"))
                .hasSize(8)
                .allSatisfy(puzzle -> {
                    assertThat(puzzle.at("/workloads/0").asText()).isEqualTo("default");
                    assertThat(puzzle.get("solvers"))
                            .filteredOn(solver -> solver.get("default").asBoolean())
                            .hasSize(1);
                    assertThat(puzzle.at("/solvers/0").fieldNames())
                            .toIterable()
                            .containsExactly("name", "exact", "default", "source", "status", "reason");
                });
    }
}
