package org.puzzlebox.zuma.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Question;
import org.puzzlebox.Style;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** Shows a play, for people and as data. The ball just played is in lower case, and what vanishes is in brackets. */
public final class ZumaText {
    private static final String HUES = "RGYBPCW";

    private ZumaText() {}

    /** Returns moves as JSON. */
    public static List<Map<String, @Nullable Object>> json(List<Move> moves) {
        return moves.stream()
                .map(move -> new Fields()
                        .put("ball", String.valueOf(move.ball()))
                        .put("at", move.at())
                        .toMap())
                .toList();
    }

    static String text(ZumaBoard board, int steps, List<Move> moves, Style style) {
        String answer = steps < 0 ? "can't be cleared" : "clears in " + Plural.of(steps, "move");
        String play =
                moves.stream().map(move -> move.ball() + " at " + move.at()).collect(joining(", "));
        return "row   " + balls(board.row(), style) + "\nhand  " + balls(board.hand(), style) + "\n"
                + style.bold(answer) + (moves.isEmpty() ? "" : ": " + play);
    }

    /** Returns a step for the settling of the first row, if it needs any, and one for each move. */
    static Stream<Question.Step> trace(ZumaBoard board, List<Move> moves, Style style) {
        List<Question.Step> steps = new ArrayList<>();
        String row = Rules.settle(board.row());
        if (!row.equals(board.row())) {
            steps.add(step("settle", Map.of(), board.row(), -1, style));
        }
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            String played = Rules.insert(row, move.ball(), move.at());
            String title = (i + 1) + ". " + move.ball() + " at " + move.at();
            steps.add(step(title, json(List.of(move)).get(0), played, move.at(), style));
            row = Rules.settle(played);
        }
        return steps.stream();
    }

    private static Question.Step step(
            String title, Map<String, @Nullable Object> move, String first, int played, Style style) {
        List<String> pictures = new ArrayList<>();
        List<Map<String, @Nullable Object>> vanished = new ArrayList<>();
        String row = first;
        for (int start = Rules.firstRun(row); start >= 0; start = Rules.firstRun(row)) {
            int end = Rules.endOfRun(row, start);
            pictures.add(draw(row, pictures.isEmpty() ? played : -1, start, end, style));
            vanished.add(new Fields()
                    .put("at", start)
                    .put("balls", row.substring(start, end))
                    .toMap());
            row = Rules.cut(row, start, end);
        }
        pictures.add(row.isEmpty() ? "(empty)" : draw(row, pictures.isEmpty() ? played : -1, 0, 0, style));
        Fields json = new Fields();
        move.forEach(json::put);
        json.put("row", first).put("vanished", vanished).put("result", row);
        String text = Strings.padEnd(title, 13, ' ') + String.join("\n" + " ".repeat(13), pictures);
        return new Question.Step(() -> text, json::toMap);
    }

    private static String draw(String row, int played, int from, int to, Style style) {
        StringBuilder picture = new StringBuilder();
        for (int i = 0; i < row.length(); i++) {
            char ball = row.charAt(i);
            String painted = style.paint(String.valueOf(i == played ? Ascii.toLowerCase(ball) : ball), hue(ball));
            boolean vanishes = i >= from && i < to;
            picture.append(vanishes && i == from ? "[" : "")
                    .append(vanishes ? style.highlight(painted) : painted)
                    .append(vanishes && i == to - 1 ? "]" : "");
        }
        return picture.toString();
    }

    private static String balls(String balls, Style style) {
        return balls.isEmpty() ? "-" : draw(balls, -1, 0, 0, style);
    }

    private static int hue(char ball) {
        return HUES.indexOf(ball) >= 0 ? HUES.indexOf(ball) : ball;
    }
}
