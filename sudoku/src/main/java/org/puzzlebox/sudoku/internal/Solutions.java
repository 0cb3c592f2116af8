package org.puzzlebox.sudoku.internal;

import java.util.Optional;
import org.puzzlebox.Style;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.grid.Shared;
import org.puzzlebox.sudoku.internal.valid.TableValidator;

/** Tells a solution from a grid that only looks like one. */
final class Solutions {
    private Solutions() {}

    /** Says why a grid is no solution of a puzzle. */
    static Optional<String> fault(Grid puzzle, Grid solution) {
        if (solution.size() != puzzle.size()) {
            return Optional.of("Its grid has another size.");
        }
        for (int cell = 0; cell < puzzle.size() * puzzle.size(); cell++) {
            int digit = Shared.cells(solution)[cell];
            int clue = Shared.cells(puzzle)[cell];
            if (digit == 0 || (clue != 0 && clue != digit)) {
                return Optional.of((digit == 0 ? "It leaves a cell empty" : "It changes a clue") + " in row "
                        + (cell / puzzle.size() + 1) + ", column " + (cell % puzzle.size() + 1) + ".");
            }
        }
        Validity validity = new TableValidator().solve(solution);
        return validity.isValid()
                ? Optional.empty()
                : Optional.of("Its grid is " + GridText.validity(solution, validity, Style.PLAIN));
    }
}
