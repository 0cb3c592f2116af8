package org.puzzlebox.sudoku.internal.solve;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.cases.GridCases;
import org.puzzlebox.sudoku.internal.generate.Generator;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/** Takes the paths that easy grids do not: pigeonholes, forgetting, and long counts. */
class LearningTest {
    private static final Shape LARGEST = new Shape(5, 5);

    /** Ten cells of the first row are left with nine digits. */
    private static final Grid PIGEONHOLE = Grid.parse(Stream.of("", "12345G", "6789A12345", "BCDEF6789A", "G....BCDEF")
                    .map(row -> Strings.padEnd(row, 25, '.'))
                    .collect(joining())
            + ".".repeat(500));

    @Test
    void aPigeonholeIsSeenInAnyForm() {
        Generator generator = new Generator(new Random(25));
        for (int form = 0; form < 5; form++) {
            Grid grid = generator.shuffle(PIGEONHOLE);
            assertThat(Sudoku.solve(grid)).isEqualTo(Answer.NONE);
            assertThat(Sudoku.count(grid)).isZero();
            assertThat(Sudoku.solutions(grid)).isEmpty();
        }
    }

    @Test
    void whatOpensAPigeonholeIsInEverySolution() {
        Random random = new Random(26);
        Generator generator = new Generator(random);
        int refuted = 0;
        for (int i = 0; i < 300; i++) {
            Grid solution = generator.solution(Shape.CLASSIC);
            Grid puzzle = generator.thin(solution, 60);
            ExactCover cover = ExactCover.of(puzzle).orElseThrow();
            Set<Integer> right = IntStream.range(0, 81)
                    .mapToObj(cell -> cover.candidate(cell, Shared.cells(solution)[cell]))
                    .collect(toSet());
            Set<Integer> out = random.ints(cover.candidates / 4, 0, cover.candidates)
                    .boxed()
                    .collect(toSet());
            Matchings matchings = new Matchings(cover);
            Optional<int[]> exits = matchings.refute(out::contains);
            refuted += exits.isPresent() ? 1 : 0;
            exits.ifPresent(
                    found -> assertThat(Ints.asList(found)).isSubsetOf(out).containsAnyElementsOf(right));
            assertThat(matchings.refute(candidate -> out.contains(candidate) && !right.contains(candidate)))
                    .isEmpty();
        }
        assertThat(refuted).isBetween(30, 299);
    }

    @Test
    void aSearchThatForgetsClausesStillAgrees() {
        Generator generator = new Generator(new Random(27));
        for (int i = 0; i < 6; i++) {
            Grid grid = generator.thin(generator.puzzle(new Shape(4, 4), 98), i % 3);
            assertThat(Learning.search(grid, 900, 8).count())
                    .isEqualTo(Enumeration.search(grid, 900).count());
        }
    }

    @Test
    void aShortenedClauseLosesNoSolution() {
        Generator generator = new Generator(new Random(28));
        for (int i = 0; i < 200; i++) {
            Grid grid = generator.thin(generator.puzzle(Shape.CLASSIC, 24), 1 + i % 2);
            assertThat(Learning.search(grid, 900).count())
                    .as("solutions of %s", grid)
                    .isEqualTo(DancingLinks.search(grid, 900).count());
        }
    }

    @Test
    void aLongCountIsHandedOn() {
        Grid grid = Grid.parse(GridCases.SOLUTION.substring(0, 45) + ".".repeat(36));
        assertThat(Learning.search(grid, Long.MAX_VALUE).count())
                .isGreaterThan(1000)
                .isEqualTo(DancingLinks.search(grid, Long.MAX_VALUE).count());
    }

    @Test
    void theLargestEmptyGridHasManySolutions() {
        assertThat(Sudoku.solve(Shared.adopt(LARGEST, new byte[625]))).isInstanceOf(Answer.Multiple.class);
    }
}
