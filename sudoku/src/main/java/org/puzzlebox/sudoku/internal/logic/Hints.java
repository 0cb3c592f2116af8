package org.puzzlebox.sudoku.internal.logic;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.puzzlebox.sudoku.Candidate;
import org.puzzlebox.sudoku.Hint;

/** Puts steps into words. */
final class Hints {
    private Hints() {}

    /** Takes the candidates that a step places or else removes, each as cell × 9 + digit. */
    static Hint of(String technique, int tenths, Reason reason, boolean places, IntStream changed) {
        List<Candidate> effects = candidates(changed.sorted());
        // Digits that go from the same cells are named together.
        Map<String, List<String>> byCells = new LinkedHashMap<>();
        effects.stream()
                .collect(Collectors.groupingBy(Candidate::digit, TreeMap::new, Collectors.toList()))
                .forEach((digit, some) -> byCells.computeIfAbsent(
                                Words.cells(some.stream().mapToInt(one -> 9 * one.row() + one.column())),
                                cells -> new ArrayList<>())
                        .add(digit.toString()));
        String effect = byCells.entrySet().stream()
                .map(each -> each.getKey() + (places ? " is " : " can't be ") + String.join(" or ", each.getValue()))
                .collect(joining("; "));
        return new Hint(
                technique,
                tenths / 10.0,
                candidates(reason.candidates()),
                places ? effects : List.of(),
                places ? List.of() : effects,
                reason.premise() + ", so " + effect + ".",
                reason.chains());
    }

    static List<Candidate> candidates(IntStream codes) {
        return codes.distinct().mapToObj(Hints::candidate).toList();
    }

    static Candidate candidate(int code) {
        return new Candidate(code / 81, code / 9 % 9, code % 9 + 1);
    }
}
