package org.puzzlebox.sudoku.internal.logic;

import static java.util.stream.Collectors.joining;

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
        Map<Integer, List<Candidate>> byDigit =
                effects.stream().collect(Collectors.groupingBy(Candidate::digit, TreeMap::new, Collectors.toList()));
        String effect = byDigit.entrySet().stream()
                .map(each -> Words.cells(each.getValue().stream().mapToInt(one -> 9 * one.row() + one.column()))
                        + (places ? " is " : " can't be ")
                        + each.getKey())
                .collect(joining("; "));
        return new Hint(
                technique,
                tenths / 10.0,
                candidates(reason.candidates()),
                places ? effects : List.of(),
                places ? List.of() : effects,
                reason.premise() + ", so " + effect + ".");
    }

    static List<Candidate> candidates(IntStream codes) {
        return codes.distinct()
                .mapToObj(code -> new Candidate(code / 81, code / 9 % 9, code % 9 + 1))
                .toList();
    }
}
