package org.puzzlebox.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.puzzlebox.sudoku.internal.SolvePuzzle;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.logic.Rater;

class RatingTest {
    private static Stream<Grid> puzzles(int count) {
        return new SolvePuzzle().workloads().get(0).boards(17).limit(count);
    }

    private static void assertSound(Hint step, Grid solution) {
        Predicate<Candidate> holds = each -> solution.get(each.row(), each.column()) == each.digit();
        boolean sound = step.placed().stream().allMatch(holds)
                && step.removed().stream().noneMatch(holds);
        assertThat(sound
                        && step.placed().isEmpty() != step.removed().isEmpty()
                        && !step.involved().isEmpty())
                .as("%s", step)
                .isTrue();
    }

    @Test
    void noStepContradictsTheSolutionAndDisguisesGetOneRating() {
        Set<String> used = ConcurrentHashMap.newKeySet();
        puzzles(3000).toList().parallelStream().forEach(puzzle -> {
            Generator generator = new Generator(new Random(puzzle.hashCode()));
            Grid solution = Sudoku.solve(puzzle).solution().orElseThrow();
            Rating rating = Rater.explain(
                    puzzle,
                    steps -> steps.forEach(step -> {
                        assertSound(step, solution);
                        used.add(step.technique());
                    }));
            assertThat(Sudoku.rate(generator.shuffle(puzzle)))
                    .as(puzzle.toLine())
                    .isEqualTo(rating);
        });
        assertThat(used)
                .contains(
                        "direct pointing",
                        "direct hidden triple",
                        "claiming",
                        "naked triple",
                        "swordfish",
                        "XYZ-wing",
                        "unique rectangle",
                        "unique loop",
                        "bivalue universal grave",
                        "aligned pair exclusion",
                        "X-chain",
                        "Y-cycle",
                        "forcing chain",
                        "Nishio",
                        "multiple forcing chains",
                        "dynamic forcing chains");
    }

    /** These ratings are Sudoku Explainer's own, from Denis Berthier's collection. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            ..3..67...56.8....7..1.3...2..3.7..8....9.5....4...63.......8......3..518.1.4...., 1.5
            ...456..9..6.......891..45.2.........7..9.....35......397...5.......4.72.....5361, 2.0
            .....6......7...2....13.46521.8...9.......842........75.2..86...64..5...93..4...., 2.6
            1...5......67.........325..2.537.........8..1.4.......37.9..4...64....3.9..2....7, 3.2
            ..34...8..5......378.1.3..52.7...84........7.9.......1.1.8.7.....4..23....2..1..7, 4.2
            ......7.945........891......3..6.8.........429...45.3...5...2.86...3.5...1....37., 4.5
            1......894.6..........2.4....1......34.9..2.6..5...87......76......94.1..6281.3.., 5.6
            ...4..789........3..9.234...1.8..6.76.7..2..8..............159...29..3...4.23...6, 6.6
            ..345..8.4.6.........1...65.1.5.8.7....3...919...........8.....6....7.3...1.3..57, 7.2
            .2.4..7......891.........65..48.....3..9....1.95..1.7..7.3...1263.........2.1...8, 8.3
            """)
    void agreesWithTheScale(String puzzle, double rating) {
        assertThat(((Rating.Rated) Sudoku.rate(Grid.parse(puzzle))).value()).isEqualTo(rating);
    }

    @Test
    void hintsPlayAnyPuzzleToItsEndEvenPastTheLastTechnique() {
        // The Easter Monster, by JPF.
        Grid monster = Grid.parse("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");
        assertThat(((Rating.Rated) Sudoku.rate(monster)).isBeyond()).isTrue();
        Stream.concat(Stream.of(monster), puzzles(150)).forEach(puzzle -> {
            Grid solution = Sudoku.solve(puzzle).solution().orElseThrow();
            Play play = Play.of(puzzle);
            for (Optional<Hint> hint = play.hint(); hint.isPresent(); hint = play.hint()) {
                assertSound(hint.get(), solution);
                play = play.follow(hint.get());
            }
            assertThat(play.grid()).isEqualTo(solution);
        });
    }

    @Test
    void hintsHoldWhateverRightMarksAPlayerHasMade() {
        Random random = new Random(2);
        puzzles(400).forEach(puzzle -> {
            Grid solution = Sudoku.solve(puzzle).solution().orElseThrow();
            Play play = Play.of(puzzle);
            for (int cell : random.ints(6, 0, 81).toArray()) {
                play = play.mark(
                        cell / 9,
                        cell % 9,
                        List.of(solution.get(cell / 9, cell % 9), 1 + random.nextInt(9), 1 + random.nextInt(9)));
            }
            for (Optional<Hint> hint = play.hint(); hint.isPresent(); hint = play.hint()) {
                assertSound(hint.get(), solution);
                play = play.follow(hint.get());
            }
        });
    }

    @Test
    void aWrongEntryComesFirstAndThenAMissingMark() {
        Play play =
                Play.of(Grid.parse(GridCases.PUZZLE)).mark(0, 2, List.of(1, 2)).enter(8, 0, 2);
        Hint wrong = play.hint().orElseThrow();
        assertThat(wrong.sentence()).isEqualTo("This digit is wrong: 2 in r9c1.");
        Hint missing = play.follow(wrong).hint().orElseThrow();
        assertThat(missing.sentence()).isEqualTo("This pencil mark is missing: 4 in r1c3.");
        assertThat(play.follow(wrong).follow(missing).candidates(0, 2)).containsExactly(1, 2, 4);
        assertThatThrownBy(() -> play.enter(0, 0, 1)).hasMessageContaining("holds a clue");
    }

    @ParameterizedTest
    @EnumSource(Grade.class)
    void aRecipeIsFollowed(Grade grade) {
        Recipe recipe = Recipe.ANY.grade(grade).clues(26, 32).symmetry(Recipe.Symmetry.ROTATIONAL);
        Grid puzzle = recipe.generate(5);
        assertThat(((Rating.Rated) Sudoku.rate(puzzle)).grade()).isEqualTo(grade);
        assertThat(puzzle.clues()).isBetween(26, 32);
        String pattern = puzzle.toLine().replaceAll("\\d", "x");
        assertThat(new StringBuilder(pattern).reverse().toString()).isEqualTo(pattern);
        assertThat(recipe.generate(5)).isEqualTo(puzzle).isNotEqualTo(recipe.generate(6));
    }

    @ParameterizedTest
    @CsvSource({"4, 6", "6, 14", "12, 70", "16, 130", "25, 380"})
    void otherSizesGetTheirClues(int size, int clues) {
        Grid puzzle = Recipe.ANY.size(size).clues(clues, clues).generate(1);
        assertThat(List.of(puzzle.size(), puzzle.clues())).containsExactly(size, clues);
        assertThat(Sudoku.count(puzzle)).isOne();
    }

    @Test
    void whatCannotBeMadeEndsWithTheReason() {
        assertThatThrownBy(() -> Recipe.ANY
                        .size(4)
                        .clues(5, 5)
                        .symmetry(Recipe.Symmetry.MIRROR)
                        .generate(1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("Found no such puzzle in 20,000 attempts");
    }

    @Test
    void aGradeForAnotherSizeIsRefusedWithAPublicType() {
        assertThatThrownBy(() -> Recipe.ANY.size(6).grade(Grade.EASY).generate(1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("9")
                .satisfies(thrown -> assertThat(thrown.getClass().getName()).doesNotContain(".internal."));
    }

    @Test
    void theEmptyGridHasEveryArrangementAsAnAutomorphism() {
        assertThat(Sudoku.canonical(Grid.of(new int[9][9])).automorphisms()).isEqualTo(3_359_232);
    }
}
