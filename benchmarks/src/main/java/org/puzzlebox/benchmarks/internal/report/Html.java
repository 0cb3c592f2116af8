package org.puzzlebox.benchmarks.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.io.UncheckedIOException;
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

    /** Returns a whole page, which needs no script and no network. */
    static String page(String title, Html body) throws IOException {
        return of("""
                        <!doctype html>
                        <html lang=en>
                        <meta charset=utf-8>
                        <meta name=viewport content='width=device-width, initial-scale=1'>
                        <meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'">
                        <title>%s</title>
                        <style>%s</style>
                        <h1>%s</h1>
                        %s
                        </html>""", title, resource("report.css"), title, body).markup();
    }

    /** Returns a style sheet of ours. */
    static Html resource(String name) {
        try {
            return new Html(Resources.toString(Resources.getResource(Html.class, name), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
