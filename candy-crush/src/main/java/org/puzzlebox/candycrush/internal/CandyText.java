package org.puzzlebox.candycrush.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Question;
import org.puzzlebox.Style;
import org.puzzlebox.candycrush.CandyBoard;
import org.puzzlebox.candycrush.Cascade;
import org.puzzlebox.candycrush.Cell;
import org.puzzlebox.candycrush.Refill;
import org.puzzlebox.candycrush.internal.board.Rounds;
import org.puzzlebox.internal.text.Fields;

/** Shows boards and rounds, for people and as data. What vanishes is in brackets. */
final class CandyText {
    private CandyText() {}

    static List<List<Integer>> json(int[][] rows) {
        return Arrays.stream(rows).map(Ints::asList).toList();
    }

    static List<Integer> json(Cell cell) {
        return List.of(cell.row(), cell.column());
    }

    /** Draws rows, with some cells in brackets. */
    static String draw(int[][] rows, Collection<Cell> marked, Style style) {
        Set<Cell> lookup = new HashSet<>(marked);
        int width = Integer.toString(
                        Arrays.stream(rows).flatMapToInt(Arrays::stream).max().orElse(0))
                .length();
        StringJoiner picture = new StringJoiner("\n");
        for (int r = 0; r < rows.length; r++) {
            StringBuilder line = new StringBuilder();
            for (int c = 0; c < rows[r].length; c++) {
                int candy = rows[r][c];
                String text = Strings.padStart(candy == 0 ? "." : Integer.toString(candy), width, ' ');
                text = candy == 0 ? text : style.paint(text, candy - 1);
                line.append(lookup.contains(new Cell(r, c)) ? "[" + style.highlight(text) + "]" : " " + text + " ");
            }
            picture.add(line.toString().stripTrailing());
        }
        return picture.toString();
    }

    /** Returns a step for each round, played only as far as the stream is read. */
    static Stream<Question.Step> rounds(CandyBoard board, String title, Style style) {
        int[][] rows = board.toArray();
        return Streams.stream(new AbstractIterator<Question.Step>() {
            private int number;

            @Override
            protected Question.@Nullable Step computeNext() {
                int[][] before = CandyBoard.of(rows).toArray();
                return Rounds.next(rows, Refill.NONE)
                        .map(round -> step(title, ++number, before, round, style))
                        .orElseGet(this::endOfData);
            }
        });
    }

    private static Question.Step step(String title, int number, int[][] before, Cascade.Round round, Style style) {
        return new Question.Step(
                () -> title + " " + number + " removes " + round.removed().size() + "\n"
                        + draw(before, round.removed(), style),
                () -> new Fields()
                        .put("round", number)
                        .put("before", json(before))
                        .put(
                                "removed",
                                round.removed().stream().map(CandyText::json).toList())
                        .put(
                                "falls",
                                round.falls().stream()
                                        .map(fall ->
                                                fromTo(fall.from(), fall.to()).toMap())
                                        .toList())
                        .toMap());
    }

    static Fields fromTo(@Nullable Cell from, @Nullable Cell to) {
        return new Fields().put("from", from == null ? null : json(from)).put("to", to == null ? null : json(to));
    }

    /** Returns the first steps of a trace, to show why an answer is right. */
    static String explain(CandyBoard board, Stream<Question.Step> trace) {
        if (board.rows() * board.columns() > 400) {
            return "The board is too large to draw here; solve --trace shows its rounds.";
        }
        String steps = trace.limit(8).map(step -> step.text().get()).collect(joining("\n"));
        return steps.isEmpty() ? "Nothing makes a run, so the board stays as it is." : steps;
    }
}
