package org.puzzlebox.cli.internal.solve;

import java.util.Map;
import org.puzzlebox.Board;
import org.puzzlebox.Question;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Style;
import org.puzzlebox.cli.internal.Json;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.Fields;

/** Formats what became of a board, with a final line end. */
public record Printer(Format format, Style style, boolean trace) {
    /** The forms of output. */
    public enum Format {
        TEXT,
        LINE,
        JSON
    }

    <B extends Board, A> void answer(StringBuilder out, Contestant<B, A> solver, B board, A answer) {
        Question<B, A> question = solver.question();
        switch (format) {
            case LINE -> out.append(question.line(answer)).append('\n');
            case JSON -> {
                Fields fields = head(solver, board, new Fields());
                question.json(board, answer).forEach(fields::put);
                if (trace) {
                    fields.put(
                            "trace",
                            question.trace(board, answer, Style.PLAIN)
                                    .map(step -> step.json().get())
                                    .toList());
                }
                out.append(Json.line(fields.toMap()));
            }
            case TEXT -> {
                if (trace) {
                    question.trace(board, answer, style)
                            .forEachOrdered(
                                    step -> out.append(step.text().get()).append('\n'));
                }
                out.append(question.text(board, answer, style)).append("\n\n");
            }
        }
    }

    <B extends Board> String timeout(Contestant<B, ?> solver, B board, SearchInterruptedException progress) {
        if (format != Format.JSON) {
            return format == Format.LINE ? "timeout\n" : style.bold("timeout") + ": " + progress.getMessage() + "\n\n";
        }
        Fields fields = head(solver, board, new Fields().put("timeout", true));
        progress.json().forEach(fields::put);
        return Json.line(fields.toMap());
    }

    String error(String message) {
        return format == Format.JSON
                ? Json.line(Map.of("error", message))
                : format == Format.LINE ? "error\n" : "error\n\n";
    }

    private static Fields head(Contestant<?, ?> solver, Board board, Fields fields) {
        return fields.put("board", board.toLine()).put("solver", solver.name());
    }
}
