package org.puzzlebox.cli.internal;

import com.google.common.base.Strings;
import java.util.Optional;
import org.puzzlebox.Board;
import org.puzzlebox.Style;
import org.puzzlebox.checker.internal.check.Failure;
import org.puzzlebox.checker.internal.check.Report;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** Shows the result of a check. */
final class CheckText {
    private static final int RED = 0;
    private static final int GREEN = 1;
    private static final int YELLOW = 2;

    private CheckText() {}

    static String text(String solver, boolean exact, Report<?> report, String repeat, Style style) {
        String name = style.bold(Printable.of(solver)) + ": ";
        String verdict = report.outcome().toString();
        String boards = Plural.of(report.cases(), "board");
        String note = report.note().isEmpty() ? "\n" : ". " + report.note() + "\n";
        return name
                + switch (report.outcome()) {
                    case PASS -> style.paint(verdict, GREEN) + " on " + boards + note;
                    case INCOMPLETE -> style.paint(verdict, YELLOW) + " after " + boards + note;
                    // The cause is a message, and goes where messages go.
                    case ERROR -> style.paint(verdict, RED) + ", so it was not checked\n";
                    case WRONG, CRASH, TIMEOUT ->
                        style.paint(verdict, RED) + " after " + boards
                                + (exact ? "" : ", and does not claim to be exact")
                                + (report.alone()
                                        ? ". The smallest failing board found:"
                                        : ". It fails only after or among other boards, so it may keep state:")
                                + "\n\n  board     "
                                + report.failure().orElseThrow().board().toLine() + "\n"
                                + report.failure().orElseThrow().describe()
                                + "\n\nTo repeat it:\n  " + repeat + "\n\n";
                };
    }

    static <B extends Board> String json(String solver, Report<B> report) {
        Optional<Failure<B>> failure = report.failure();
        Fields fields = new Fields()
                .put("solver", solver)
                .put("verdict", report.outcome().toString())
                .put("cases", report.cases())
                .put("board", failure.map(found -> found.board().toLine()).orElse(null))
                .put(
                        "expected",
                        failure.map(Failure::expected).map(Strings::emptyToNull).orElse(null))
                .put("actual", failure.map(Failure::actual).orElse(null));
        if (report.unchecked() > 0) {
            fields.put("unchecked", report.unchecked());
        }
        if (!report.note().isEmpty()) {
            fields.put("reason", report.note());
        }
        return Json.of(fields.toMap()) + "\n";
    }
}
