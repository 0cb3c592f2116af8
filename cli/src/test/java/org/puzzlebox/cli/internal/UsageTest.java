package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            solve zuma --solver memo ~ No solver "memo" for zuma. Found: bounded, memoized, plain, whole-runs. Is its jar on the classpath?
            solve chess ~ No puzzle "chess". Found: candy-crush,
            generate zuma --workload huge ~ No workload "huge" for zuma. Found: default,
            solve zuma --timeout soon ~ is not a time such as
            solve zuma --threads 0 ~ --threads must be
            solve zuma --plugin nowhere.jar ~ nowhere.jar: no such file
            bench --input boards.txt ~ --input needs exactly one PUZZLE
            bench --baseline pom.xml ~ pom.xml: not a baseline
            slove ~ Did you mean
            """)
    void aMistakeIsExplained(String command, String message) {
        Run run = Run.of(Splitter.on(' ').splitToList(command).toArray());
        assertThat(run.err()).contains(message).doesNotContain("\tat ");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void everyOptionIsInTheHelpTheCompletionAndTheManual() throws IOException {
        String completion = Files.readString(Path.of("src/dist/bin/puzzlebox-completion.bash"));
        String manual = Files.readString(Path.of("../docs/commands.md"));
        assertThat(PuzzleboxCommand.parser().getSubcommands()).hasSize(5).allSatisfy((name, command) -> {
            List<String> options = command.getCommandSpec().options().stream()
                    .map(option -> option.longestName())
                    .toList();
            assertThat(Run.of(name, "--help").out()).contains(options).contains("Examples:\n  puzzlebox " + name);
            assertThat(completion
                            .replaceFirst("(?s).* " + name + "\\) choices=\"([^\"]*).*", "$1 --plugin --help")
                            .split(" ", -1))
                    .containsExactlyInAnyOrderElementsOf(options);
            assertThat(manual).contains(options);
        });
    }

    @Test
    void theListHasADefaultSolverAndADefaultWorkloadForEachPuzzle() throws IOException {
        assertThat(Run.of("list", "--format", "json").json()).hasSize(6).allSatisfy(puzzle -> {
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
