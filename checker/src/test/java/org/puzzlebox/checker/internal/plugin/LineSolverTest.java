package org.puzzlebox.checker.internal.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.Doubling;
import org.puzzlebox.checker.internal.process.ProgramCrash;
import org.puzzlebox.checker.internal.process.Workplace;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.ChildRunner;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.SolverFactory;
import org.puzzlebox.checker.internal.run.Traits;

/** Any program as a solver. */
@DisabledOnOs(OS.WINDOWS)
class LineSolverTest extends PluginFixture {
    private static final Doubling PUZZLE = new Doubling();

    private PluginSet withCommand(String line) throws IOException {
        return plugins(new PluginOptions(
                List.of(),
                List.of(),
                List.of(new PluginOptions.Command("x", line, folder.toString())),
                Map.of(),
                List.of("double")));
    }

    private Solver<Doubling.Count, ?> program(String line) throws IOException {
        return withCommand(line)
                .all()
                .get(0)
                .solutions()
                .get(0)
                .load(PUZZLE, getClass().getClassLoader(), (board, settings) -> Optional.empty());
    }

    @Test
    void aProgramNeedNotFlushHoweverLongTheBatch() throws IOException {
        List<Doubling.Count> boards =
                IntStream.range(0, 50_000).mapToObj(Doubling.Count::new).toList();
        assertThat(program("awk '{ print 2 * $1 }'").solveAll(boards))
                .isEqualTo(boards.stream()
                        .map(board -> Integer.toString(2 * board.value()))
                        .toList());
    }

    @Test
    void noShellReadsTheCommand() throws IOException {
        assertThat(program("echo $(id)").solve(new Doubling.Count(1))).hasToString("$(id)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            true ~ gave no answer, and ended with exit status 0
            yes ~ wrote more than 1 line for 1 board
            """)
    void aProgramThatFailsIsToldHow(String line, String message) {
        assertThatThrownBy(() -> program(line).solve(new Doubling.Count(1)))
                .isInstanceOf(ProgramCrash.class)
                .hasMessageContaining(message);
    }

    @Test
    void aProgramThatIsNotThereIsAFailure() throws IOException {
        assertThat(withCommand("no-such-program").failures())
                .extracting(LoadFailure::message)
                .containsExactly("x: found no program \"no-such-program\" on the PATH");
    }

    @Test
    void aTimeoutLeavesNoFile() throws IOException {
        PluginSet plugins = withCommand("sleep 999");
        Origin origin = new Origin(Plugin.idOf(0), "sleep", 0, true, Plugin.Role.NAMED);
        SolverFactory factory = new PluginSolverFactory(
                plugins.all(), "x", origin, Traits.of(program("true"), plugins.puzzles()), plugins.settings());
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        try (Runner<Doubling.Count> runner = new ChildRunner<>(
                "x",
                factory,
                AnswerFormatter.LINE,
                new Workplace.UserFolder(text -> {}),
                List.of("-Djava.io.tmpdir=" + temporary))) {
            assertThat(runner.solve(
                                    List.of(new Doubling.Count(1)),
                                    Runner.Call.SOLVE,
                                    Limits.of(Duration.ofMillis(300)))
                            .attempts())
                    .singleElement()
                    .isInstanceOf(Attempt.TimedOut.class);
        }
        assertThat(temporary).isEmptyDirectory();
    }
}
