package org.puzzlebox.benchmarks.internal.report;

import org.puzzlebox.Style;

/** The forms in which results are printed. */
public enum Format {
    TEXT,
    MARKDOWN,
    CSV;

    /** Returns a report in this form. */
    public Report report(Style style) {
        return switch (this) {
            case TEXT -> new TextReport(style);
            case MARKDOWN -> new MarkdownReport();
            case CSV -> new CsvReport();
        };
    }
}
