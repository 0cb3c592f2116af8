package org.puzzlebox.sudoku.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.puzzlebox.Style;
import org.puzzlebox.sudoku.Answer;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.valid.Bitmask;

/** Draws grids for people. Cells that the text speaks of are in brackets. */
final class GridText {
    private GridText() {}

    /** Draws a grid, with the clues of a puzzle in bold. */
    static String draw(Grid grid, Grid puzzle, Collection<Validity.Cell> marked, Style style) {
        String rule = ("+" + "-".repeat(3 * grid.boxWidth())).repeat(grid.boxHeight()) + "+";
        StringBuilder picture = new StringBuilder();
        for (int r = 0; r < grid.size(); r++) {
            picture.append(r % grid.boxHeight() == 0 ? rule + "\n" : "");
            for (int c = 0; c < grid.size(); c++) {
                String symbol = String.valueOf(Shared.alphabet(puzzle).charAt(grid.get(r, c)));
                symbol = puzzle.get(r, c) != 0
                        ? style.bold(symbol)
                        : grid.get(r, c) != 0 ? style.paint(symbol, 5) : symbol;
                picture.append(c % grid.boxWidth() == 0 ? "|" : "");
                picture.append(
                        marked.contains(new Validity.Cell(r, c))
                                ? "[" + style.highlight(symbol) + "]"
                                : " " + symbol + " ");
            }
            picture.append("|\n");
        }
        return picture.append(rule).toString();
    }

    /** Says whether a grid's digits clash, and draws it. */
    static String validity(Grid grid, Validity validity, Style style) {
        String verdict = validity.isValid()
                ? "valid: no digit stands twice in a row, column or box"
                : "invalid: the cells in brackets clash";
        return style.bold(verdict) + "\n" + draw(grid, grid, validity.conflicts(), style);
    }

    /** Draws the solution, or the clash, or two solutions side by side. */
    static String answer(Grid puzzle, Answer answer, Style style) {
        Grid solution =
                answer.solution().filter(grid -> grid.size() == puzzle.size()).orElse(null);
        if (solution == null) {
            List<Validity.Cell> clash = Bitmask.validate(puzzle).conflicts();
            String why = clash.isEmpty() ? "" : ": the cells in brackets clash";
            return style.bold("no solution" + why) + "\n" + draw(puzzle, puzzle, clash, style);
        }
        if (answer instanceof Answer.Unique) {
            return style.bold("one solution") + "\n" + draw(solution, puzzle, List.of(), style);
        }
        Grid other = Sudoku.solutions(puzzle)
                .filter(grid -> !grid.equals(solution))
                .findFirst()
                .orElse(solution);
        Set<Validity.Cell> differences = IntStream.range(0, puzzle.size() * puzzle.size())
                .filter(cell -> Shared.cells(solution)[cell] != Shared.cells(other)[cell])
                .mapToObj(cell -> new Validity.Cell(cell / puzzle.size(), cell % puzzle.size()))
                .collect(Collectors.toSet());
        String left = draw(solution, puzzle, differences, style);
        String right = draw(other, puzzle, differences, style);
        return style.bold("multiple solutions: these two differ in the cells in brackets") + "\n"
                + (puzzle.size() > 9
                        ? left + "\n" + right
                        : Streams.zip(left.lines(), right.lines(), (a, b) -> a + "   " + b)
                                .collect(joining("\n")));
    }
}
