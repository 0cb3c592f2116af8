package org.puzzlebox.cli.internal;

import com.google.common.base.Strings;
import java.util.Locale;
import java.util.Optional;
import org.puzzlebox.Style;
import org.puzzlebox.checker.internal.Failure;
import org.puzzlebox.checker.internal.Finding;
import org.puzzlebox.checker.internal.Report;
import org.puzzlebox.internal.Contestant;
import org.puzzlebox.internal.Fields;
import org.puzzlebox.internal.Words;

/** Shows the result of a check. */
final class CheckText {
    private static final int RED = 0;
    private static final int GREEN = 1;

    private CheckText() {}

    static String text(Contestant<?, ?> solver, Report<?> report, String repeat, Style style) {
        String name = style.bold(Words.printable(solver.name())) + ": ";
        Failure<?> failure = report.failure().orElse(null);
        if (failure == null) {
            String unchecked = report.unchecked() == 0
                    ? ""
                    : String.format(
                            Locale.ROOT,
                            " (%,d unchecked: no independent judge could finish them)",
                            report.unchecked());
            return name + style.paint("pass", GREEN) + " on " + Words.count(report.cases(), "board") + unchecked + "\n";
        }
        return name + style.paint(report.verdict(), RED) + " after " + Words.count(report.cases(), "board")
                + (solver.isExact() ? "" : ", and does not claim to be exact")
                + (report.alone()
                        ? ". The smallest failing board found:"
                        : ". It fails only after or among other boards, so it may keep state:")
                + "\n\n  board     " + failure.board().toLine() + "\n"
                + failure.finding().describe()
                + "\n\nTo repeat it:\n  " + repeat + "\n\n";
    }

    static String json(Contestant<?, ?> solver, Report<?> report) {
        Optional<Finding> finding = report.failure().map(Failure::finding);
        Fields fields = new Fields()
                .put("solver", solver.name())
                .put("verdict", report.verdict())
                .put("cases", report.cases())
                .put(
                        "board",
                        report.failure()
                                .map(failure -> failure.board().toLine())
                                .orElse(null))
                .put(
                        "expected",
                        finding.map(Finding::expected).map(Strings::emptyToNull).orElse(null))
                .put("actual", finding.map(Finding::actual).orElse(null));
        return Json.line((report.unchecked() > 0 ? fields.put("unchecked", report.unchecked()) : fields).toMap());
    }
}
