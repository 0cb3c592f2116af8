package org.puzzlebox.sudoku.internal.valid;

import com.google.auto.service.AutoService;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.grid.Shape;
import org.puzzlebox.sudoku.internal.grid.Shared;

/** The reference: keeps, for each digit, the list of the cells where it has stood, and compares with each. */
@AutoService(Solver.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw type.
public final class MapValidator implements Solver<Grid, Validity> {
    private record Place(int row, int column, int box) {}

    private long digits;
    private long comparisons;

    @Override
    public PuzzleId<Grid, Validity> puzzle() {
        return Sudoku.VALID_ID;
    }

    @Override
    public String name() {
        return "map";
    }

    @Override
    public int priority() {
        return 10;
    }

    @Override
    public Validity solve(Grid grid) {
        Shape shape = Shared.shape(grid);
        Map<Integer, List<Place>> places = new HashMap<>();
        Set<Place> clashing = new TreeSet<>(Comparator.comparingInt(Place::row).thenComparingInt(Place::column));
        for (int row = 0; row < grid.size(); row++) {
            for (int column = 0; column < grid.size(); column++) {
                if (grid.get(row, column) != 0) {
                    Place here = new Place(row, column, shape.box(row, column));
                    List<Place> earlier = places.computeIfAbsent(grid.get(row, column), digit -> new ArrayList<>());
                    digits++;
                    comparisons += earlier.size();
                    for (Place there : earlier) {
                        if (there.row == here.row || there.column == here.column || there.box == here.box) {
                            Collections.addAll(clashing, here, there);
                        }
                    }
                    earlier.add(here);
                }
            }
        }
        return new Validity(clashing.stream()
                .map(place -> new Validity.Cell(place.row, place.column))
                .toList());
    }

    @Override
    public Map<String, Long> counts() {
        return ImmutableMap.of("digits", digits, "comparisons", comparisons);
    }
}
