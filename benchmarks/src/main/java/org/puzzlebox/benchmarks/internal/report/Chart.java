package org.puzzlebox.benchmarks.internal.report;

/**
 * An SVG that stands alone, and is legible on a slide in light and in dark. It can also be put into a page as it is.
 *
 * @param name says what it shows, for its file
 */
record Chart(String name, Html svg) {
    static final int WIDTH = 800;

    /** The room above a chart's plot, for its title and subtitle. */
    static final int TOP = 84;

    /** By this a later run knows that it may replace the file. */
    static final String MARK = "class=\"puzzlebox-chart\"";

    private static final int TITLE_LENGTH = 58;
    private static final int SUBTITLE_LENGTH = 84;
    private static final Html STYLE = Html.resource("chart.css");

    /** Puts a title and a background around a plot. */
    static Chart of(String name, String title, String subtitle, int height, Html plot) {
        return new Chart(
                name,
                Html.of(
                        """
                <svg xmlns="http://www.w3.org/2000/svg" %s viewBox="0 0 %d %d" width="%d" height="%d" role="img">
                <title>%s</title>
                <style>%s</style>
                <rect class="paper" width="100%%" height="100%%"/>
                <text class="title" x="20" y="36">%s</text>
                <text class="soft" x="20" y="62">%s</text>
                %s
                </svg>""",
                        new Html(MARK),
                        WIDTH,
                        height,
                        WIDTH,
                        height,
                        title,
                        STYLE,
                        shorten(title, TITLE_LENGTH),
                        shorten(subtitle, SUBTITLE_LENGTH),
                        plot));
    }

    /** Returns the chart as part of a page. */
    Html figure() {
        return Html.of("<figure>%s</figure>", svg);
    }

    /** Returns an upright rule through a plot, with a label below it. */
    static Html tick(double x, int bottom, String label) {
        return Html.of(
                "<path class='rule' d='M%.1f %dV%d'/><text class='soft' x='%.1f' y='%d' text-anchor='middle'>%s</text>",
                x, TOP, bottom, x, bottom + 22, label);
    }

    /** Cuts the middle out of a text that is too long, since names that are alike differ most at their ends. */
    static String shorten(String text, int most) {
        int[] characters = text.codePoints().toArray();
        int half = (most - 1) / 2;
        return characters.length <= most
                ? text
                : new String(characters, 0, half) + "\u2026" + new String(characters, characters.length - half, half);
    }
}
