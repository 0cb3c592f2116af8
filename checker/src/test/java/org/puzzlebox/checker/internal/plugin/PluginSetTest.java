package org.puzzlebox.checker.internal.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Solver;
import org.puzzlebox.UsageException;
import org.puzzlebox.checker.Doubling;
import org.puzzlebox.checker.internal.run.Traits;

/** Which files are solutions, and what they are called. */
class PluginSetTest extends PluginFixture {
    private static final String OTHER_PROBLEM =
            "class Solution { int twoSum(int[] numbers) { return ListNode.missing; } }";

    private Path solution(String name, int answer) throws IOException {
        return write(name, "class Solution { int findMinStep(String b, String h) { return " + answer + "; } }");
    }

    private static List<String> failures(PluginSet plugins) {
        return plugins.failures().stream().map(LoadFailure::message).toList();
    }

    @Test
    void aFolderOfManyProblemsGivesThoseOfThePuzzleAndCountsTheRest() throws IOException {
        solution("hub/0488-zuma/0488-zuma.java", 1);
        write("hub/0488-zuma/README.md", "Write findMinStep.");
        write("hub/0488-zuma/test.java", "class Test { int run() { return new Solution().findMinStep(\"\", \"\"); } }");
        write(
                "hub/0037-fill/0037-fill.java",
                "class Solution { void fillGrid(char[][] g) {} int findMinStep(int row) { return 0; } }");
        for (String ending : List.of("java", "py", "cpp", "js", "ts")) {
            write("hub/0001-two-sum/0001-two-sum." + ending, OTHER_PROBLEM);
        }
        solution("hub/node_modules/unseen.java", 2);
        PluginSet plugins = plugins("steps", folder.resolve("hub"));
        assertThat(answers(plugins)).isEqualTo(Map.of("0488-zuma", "1"));
        assertThat(failures(plugins)).isEmpty();
        assertThat(warnings)
                .containsExactly("Skipped 7 files in " + folder.resolve("hub") + " with no solution for steps.");
    }

    @Test
    void aSolutionThatIsBrokenIsNeverSkippedAndStopsNoOther() throws IOException {
        solution("class/ann.java", 1);
        write("class/bob.java", "class Solution { int findMinStep(String b, String h) { } }");
        write("class/cy.java", "class Solution { int find_min_step(String b, String h) { return 1; } }");
        PluginSet plugins = plugins("steps", folder.resolve("class"));
        assertThat(answers(plugins)).containsOnlyKeys("ann");
        assertThat(failures(plugins))
                .satisfiesExactly(
                        bob -> assertThat(bob).contains("bob.java:1: error"),
                        cy -> assertThat(cy).contains("cy.java: found no solution"));
    }

    @Test
    void aFileOrFolderThatSolvesNothingIsAnError() throws IOException {
        Path file = write("hub/Other.java", "class Other {}");
        assertThat(failures(plugins("steps", file)))
                .singleElement()
                .asString()
                .contains("found no solution", "int findMinStep(String, String)", "void fillGrid(char[][])");
        assertThat(failures(plugins("steps", folder.resolve("hub"))))
                .singleElement()
                .asString()
                .contains("has no solution for steps among its 1 file");
    }

    @Test
    void solutionsAreToldApartByTheirPaths() throws IOException {
        Path twice = write(
                "two.java",
                "class A { int findMinStep(String b, String h) { return 4; } int findMinStep2(String b, String h) { return 5; } }");
        assertThat(answers(plugins(
                        "steps",
                        solution("x/a/answer.java", 1),
                        solution("x/b/answer.java", 2),
                        solution("x/b/answer.md", 3),
                        twice)))
                .isEqualTo(Map.of("a/answer", "1", "b/answer.java", "2", "b/answer.md", "3", "two", "4", "two#2", "5"));
    }

    @Test
    void aSolutionWithTheNameOfABuiltInSolverKeepsItsEnding() throws IOException {
        PluginSet plugins = plugins("steps", solution("doubler.java", 1));
        Plugin file = plugins.all().get(0);
        Map<Origin, Traits> solvers = ImmutableMap.of(
                new Origin("#0", file.source(), 0, true, file.role()),
                        Traits.of(
                                (Solver<?, ?>) plugins.loaders()
                                        .solvers(0, failure -> {})
                                        .get(0)
                                        .factory()
                                        .get(),
                                plugins.puzzles()),
                new Origin("Doubler", "ours.jar", Origin.CLASSPATH, false, Plugin.Role.AMBIENT),
                        Traits.withoutBatches(new Doubling.Doubler(n -> n, true)));
        assertThat(SolverNames.assign(solvers, plugins.all()))
                .extracting(SolverInfo::name, SolverInfo::mayBeDefault)
                .containsExactly(tuple("doubler", true), tuple("doubler.java", false));
    }

    @Test
    void aSolutionThatIsGivenAsBoardsIsRefused() throws IOException {
        PluginSet plugins = plugins("steps");
        Path boards = write("boards.py", "board = [[1, 2]]");
        Path solution = write("steps.py", "def findMinStep(b, h): return 1");
        plugins.refuseSolutionsAmong(List.of("steps", "-", boards.toString()));
        assertThatThrownBy(() -> plugins.refuseSolutionsAmong(List.of("steps", solution.toString())))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("Give it as --plugin");
    }
}
