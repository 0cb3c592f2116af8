package org.puzzlebox.sudoku.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Question;
import org.puzzlebox.Style;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.sudoku.Candidate;
import org.puzzlebox.sudoku.Chain;
import org.puzzlebox.sudoku.Claim;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Hint;
import org.puzzlebox.sudoku.Link;
import org.puzzlebox.sudoku.Play;
import org.puzzlebox.sudoku.Validity;
import org.puzzlebox.sudoku.internal.logic.Rater;

/** Shows the steps that solve a puzzle, for people and as data. */
final class HintText {
    private HintText() {}

    /** Takes a puzzle with one solution. Of steps that are taken at once, those are left out that add nothing. */
    static Stream<Question.Step> trace(Grid puzzle, Style style) {
        List<Hint> found = new ArrayList<>();
        var unused = Rater.explain(puzzle, found::addAll);
        List<Question.Step> steps = new ArrayList<>();
        Play play = Play.of(puzzle);
        for (int i = 0; i < found.size() || play.grid().clues() < 81; i++) {
            // Past the last technique, the hints go on by themselves.
            Hint hint = i < found.size() ? found.get(i) : play.hint().orElseThrow();
            Play before = play;
            if (Stream.concat(hint.placed().stream(), hint.removed().stream())
                    .anyMatch(
                            each -> before.candidates(each.row(), each.column()).contains(each.digit()))) {
                play = play.follow(hint);
                Grid after = play.grid();
                int number = steps.size() + 1;
                steps.add(new Question.Step(() -> text(number, hint, after, puzzle, style), () -> json(hint)));
            }
        }
        return steps.stream();
    }

    private static String text(int number, Hint hint, Grid grid, Grid puzzle, Style style) {
        return style.bold(number + ". " + hint.technique() + " (" + hint.difficulty() + ")") + " " + hint.sentence()
                + "\n"
                + hint.chains().stream().map(chain -> chain + "\n").collect(joining())
                + GridText.draw(
                        grid,
                        puzzle,
                        hint.placed().isEmpty()
                                ? hint.cells()
                                : List.of(cell(hint.placed().get(0))),
                        style);
    }

    private static Validity.Cell cell(Candidate candidate) {
        return new Validity.Cell(candidate.row(), candidate.column());
    }

    private static Map<String, @Nullable Object> json(Hint hint) {
        return new Fields()
                .put("technique", hint.technique())
                .put("difficulty", hint.difficulty())
                .put("involved", json(hint.involved()))
                .put("placed", json(hint.placed()))
                .put("removed", json(hint.removed()))
                .put("sentence", hint.sentence())
                .put("chains", hint.chains().stream().map(HintText::json).toList())
                .toMap();
    }

    private static Map<String, @Nullable Object> json(Chain chain) {
        return new Fields()
                .put("assumption", json(chain.assumption()))
                .put("links", chain.links().stream().map(HintText::json).toList())
                .toMap();
    }

    private static Map<String, @Nullable Object> json(Link link) {
        return new Fields()
                .put("kind", Ascii.toLowerCase(link.kind().name()).replace('_', '-'))
                .put("premises", link.premises().stream().map(HintText::json).toList())
                .put("pattern", json(link.pattern()))
                .put("conclusion", json(link.conclusion()))
                .put("sentence", link.sentence())
                .toMap();
    }

    private static Map<String, @Nullable Object> json(Claim claim) {
        return new Fields()
                .put("candidate", json(claim.candidate()))
                .put("holds", claim.holds())
                .toMap();
    }

    private static List<List<Integer>> json(List<Candidate> candidates) {
        return candidates.stream().map(HintText::json).toList();
    }

    private static List<Integer> json(Candidate candidate) {
        return List.of(candidate.row(), candidate.column(), candidate.digit());
    }
}
