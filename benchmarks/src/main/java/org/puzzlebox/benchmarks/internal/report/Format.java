package org.puzzlebox.benchmarks.internal.report;

import org.puzzlebox.benchmarks.internal.store.Results;

/** The forms in which results are printed. */
public enum Format {
    TEXT,
    MARKDOWN,
    CSV;

    /** Returns the results in this form. */
    public String of(Results results) {
        return switch (this) {
            case TEXT -> TextReport.of(results);
            case MARKDOWN -> MarkdownReport.of(results);
            case CSV -> CsvReport.of(results);
        };
    }
}
