package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.puzzlebox.Style;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.Coverage;
import org.puzzlebox.checker.internal.check.Failure;
import org.puzzlebox.checker.internal.console.Csv;
import org.puzzlebox.checker.internal.console.Json;
import org.puzzlebox.checker.internal.console.Table;
import org.puzzlebox.checker.internal.run.Toolchain;
import org.puzzlebox.internal.text.Fields;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/** Shows the results of a check: each as it comes, and for a folder one table at the end. */
final class CheckText {
    static final String CSV_HEADER = Csv.line("name", "language", "verdict", "boards", "board", "reason");

    private static final int RED = 0;
    private static final int GREEN = 1;
    private static final int YELLOW = 2;

    // A screenful.
    private static final int MOST_LINES = 24;
    private static final int MOST_COLUMNS = 160;

    enum Format {
        TEXT,
        JSON,
        CSV
    }

    /**
     * The verdict on one solver.
     *
     * @param repeat a command that fails in the same way
     */
    record Entry(String solver, Toolchain toolchain, boolean exact, CheckReport<?> report, String repeat) {
        /** Returns the interpreter or compiler of a LeetCode solution, or nothing for another solver. */
        String runBy() {
            return toolchain.version().isEmpty() || toolchain.remark().isEmpty()
                    ? toolchain.version()
                    : toolchain.version() + ", " + toolchain.remark();
        }

        String board() {
            return report.failure().map(failure -> failure.board().toLine()).orElse("");
        }
    }

    private CheckText() {}

    static String text(Entry entry, Style style) {
        CheckReport<?> report = entry.report;
        String verdict = report.verdict().toString();
        String extent = Printable.of(report.coverage().extent());
        String boards =
                Plural.of(report.cases(), "board") + (entry.runBy().isEmpty() ? "" : " (" + entry.runBy() + ")");
        String note = report.note().isEmpty() ? "\n" : ". " + report.note() + "\n";
        return style.bold(Printable.of(entry.solver)) + ": "
                + switch (report.verdict()) {
                    case PASS ->
                        style.paint(verdict, GREEN) + " on " + boards + (extent.isEmpty() ? "" : ", " + extent) + note
                                + prints(entry);
                    case INCOMPLETE -> style.paint(verdict, YELLOW) + " after " + boards + note + prints(entry);
                    // The cause is a message, and goes where messages go.
                    case ERROR -> style.paint(verdict, RED) + ", so it was not checked\n";
                    case WRONG, CRASH, TIMEOUT -> style.paint(verdict, RED) + " after " + boards + failure(entry);
                };
    }

    private static String failure(Entry entry) {
        return (entry.exact ? "" : ", and does not claim to be exact")
                + (entry.report.alone()
                        ? ". The smallest failing board found:"
                        : ". It fails only after or among other boards, so it may keep state:")
                + "\n\n  board     " + entry.board() + "\n"
                + entry.report.failure().orElseThrow().describe() + "\n" + prints(entry)
                + "\nTo repeat it:\n  " + entry.repeat + "\n\n";
    }

    /** Returns what was printed on each board, the failing one first. */
    private static Map<String, String> printed(Entry entry) {
        Map<String, String> texts = new LinkedHashMap<>();
        entry.report.failure().ifPresent(failure -> texts.put(entry.board(), failure.printed()));
        entry.report.prints().forEach((board, text) -> texts.putIfAbsent(board.toLine(), text));
        texts.values().removeIf(String::isEmpty);
        texts.replaceAll((board, text) -> {
            List<String> lines = text.lines().toList();
            return lines.stream()
                            .limit(MOST_LINES)
                            .map(line -> Ascii.truncate(line, MOST_COLUMNS, "...") + "\n")
                            .collect(joining())
                    + (lines.size() > MOST_LINES ? "...\n" : "");
        });
        return texts;
    }

    private static String prints(Entry entry) {
        StringBuilder shown = new StringBuilder();
        printed(entry).forEach((board, text) -> {
            shown.append("\n  On ")
                    .append(board.equals(entry.board()) ? "that board" : Printable.quote(board))
                    .append(" it printed:\n");
            text.lines()
                    .forEach(line -> shown.append("  | ")
                            .append(Printable.of(line.replace('\t', ' ')))
                            .append('\n'));
        });
        return shown.toString();
    }

    static String json(Entry entry) {
        CheckReport<?> report = entry.report;
        Fields fields = new Fields()
                .put("solver", entry.solver)
                .put("verdict", report.verdict().toString())
                .put("cases", report.cases())
                .put("board", report.failure().isPresent() ? entry.board() : null)
                .put(
                        "expected",
                        report.failure()
                                .map(Failure::expected)
                                .map(Strings::emptyToNull)
                                .orElse(null))
                .put("actual", report.failure().map(Failure::actual).orElse(null));
        Coverage coverage = report.coverage();
        if (coverage.unchecked() > 0) {
            fields.put("unchecked", coverage.unchecked());
        }
        if (coverage.declined() > 0) {
            fields.put("declined", coverage.declined());
        }
        if (!coverage.reached().isEmpty()) {
            fields.put("reached", coverage.reached());
        }
        if (!report.note().isEmpty()) {
            fields.put("reason", report.note());
        }
        if (!entry.runBy().isEmpty()) {
            fields.put("toolchain", entry.runBy());
        }
        if (!printed(entry).isEmpty()) {
            fields.put("printed", String.join("", printed(entry).values()));
        }
        return Json.of(fields.toMap()) + "\n";
    }

    static String table(List<Entry> entries) {
        Table table = new Table(3);
        table.add("name", "language", "verdict", "boards", "smallest failing board");
        entries.forEach(entry -> table.add(
                entry.solver,
                entry.toolchain.language(),
                entry.report.verdict().toString(),
                Long.toString(entry.report.cases()),
                Ascii.truncate(entry.board(), MOST_COLUMNS, "...")));
        return "\n" + table.format(0);
    }

    static String csv(Entry entry) {
        return Csv.line(
                entry.solver,
                entry.toolchain.language(),
                entry.report.verdict(),
                entry.report.cases(),
                entry.board(),
                entry.report.note().lines().findFirst().orElse(""));
    }
}
