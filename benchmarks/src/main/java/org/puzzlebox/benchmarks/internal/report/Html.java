package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import com.google.errorprone.annotations.FormatMethod;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.puzzlebox.internal.text.Printable;

/** Markup. Whatever else is put into it is escaped, so names stay text. */
record Html(String markup) {
    static final Html NONE = new Html("");

    /** Fills a template. Numbers and other {@code Html} go in as they are. */
    @FormatMethod
    static Html of(String template, Object... values) {
        Object[] safe = Arrays.stream(values)
                .map(value -> value instanceof Html || value instanceof Number
                        ? value
                        : HtmlEscapers.htmlEscaper().escape(Printable.of(value.toString())))
                .toArray();
        return new Html(String.format(Locale.ROOT, template, safe));
    }

    static Html join(Stream<Html> parts) {
        return new Html(parts.map(Html::markup).collect(joining("\n")));
    }

    /** Writes microseconds with their proper sign, which a terminal can't be relied on to show. */
    static String micro(String time) {
        return time.replace(" us", " \u00B5s");
    }

    @Override
    public String toString() {
        return markup;
    }
}
