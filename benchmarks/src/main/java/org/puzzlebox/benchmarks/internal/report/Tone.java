package org.puzzlebox.benchmarks.internal.report;

import com.google.common.base.Ascii;
import org.puzzlebox.Style;
import org.puzzlebox.benchmarks.internal.stats.Race;
import org.puzzlebox.benchmarks.internal.stats.Row;

/** Whether something is good news. Colour only ever adds to what the words say. */
enum Tone {
    GOOD,
    PLAIN,
    BAD;

    static Tone of(Race race, Row row) {
        if (row.isWrong()
                || row.status() == Row.Status.CRASHED
                || row.findings().remembers()) {
            return BAD;
        }
        return race.leads(row) ? GOOD : PLAIN;
    }

    String paint(String text, Style style) {
        return this == PLAIN ? text : style.paint(text, this == GOOD ? 1 : 0);
    }

    String cssClass() {
        return Ascii.toLowerCase(name());
    }
}
