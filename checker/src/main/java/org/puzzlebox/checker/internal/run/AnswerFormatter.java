package org.puzzlebox.checker.internal.run;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Question;
import org.puzzlebox.SearchInterruptedException;
import org.puzzlebox.Style;
import org.puzzlebox.TextOutput;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.internal.text.Fields;

/** Writes what became of a board, without a final line end. */
public record AnswerFormatter(Format format, Style style, boolean trace) implements Serializable {
    /** Writes each answer in its one-line form. */
    public static final AnswerFormatter LINE = new AnswerFormatter(Format.LINE, Style.PLAIN, false);

    /** The forms of output. */
    public enum Format {
        TEXT,
        LINE,
        JSON
    }

    <B extends Board, A> String answer(String solver, Question<B, A> question, B board, A answer) {
        return switch (format) {
            case LINE -> question.line(board, answer);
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
                yield Json.of(fields.toMap());
            }
            case TEXT -> {
                Stream<Question.Step> steps = trace ? question.trace(board, answer, style) : Stream.empty();
                yield steps.map(step -> step.text().get() + "\n").collect(joining())
                        + question.text(board, answer, style) + "\n";
            }
        };
    }

    /** Writes an answer and a line end. */
    <B extends Board, A> void write(String solver, Question<B, A> question, B board, A answer, TextOutput output) {
        if (format == Format.LINE) {
            question.writeLine(board, answer, output);
        } else {
            output.append(answer(solver, question, board, answer));
        }
        int end = output.extend(1);
        output.array()[end] = '\n';
    }

    Attempt timeout(String solver, Board board, SearchInterruptedException progress) {
        String words = String.valueOf(progress.getMessage());
        return new Attempt.TimedOut(
                words,
                switch (format) {
                    case LINE -> "timeout";
                    case TEXT -> style.bold("timeout") + ": " + words + "\n";
                    case JSON -> {
                        Fields fields = head(solver, board, new Fields().put("timeout", true));
                        progress.json().forEach(fields::put);
                        yield Json.of(fields.toMap());
                    }
                });
    }

    /** Writes what takes the place of a board that got no answer. */
    public String error(String message) {
        return format == Format.JSON ? Json.of(Map.of("error", message)) : format == Format.LINE ? "error" : "error\n";
    }

    private static Fields head(String solver, Board board, Fields fields) {
        return fields.put("board", board.toLine()).put("solver", solver);
    }
}
