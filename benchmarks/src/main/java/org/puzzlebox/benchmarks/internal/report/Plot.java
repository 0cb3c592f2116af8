package org.puzzlebox.benchmarks.internal.report;

import java.util.stream.Stream;

/** The frame of a chart of time, on a log scale, against the size of the board. */
record Plot(LogScale times) {
    private static final int LEFT = 52;
    private static final int WIDTH = 290;
    private static final int TOP = 10;
    private static final int HEIGHT = 200;

    /** Takes a place from 0 to 1. */
    double x(double place) {
        return LEFT + WIDTH * place;
    }

    double y(double nanos) {
        return TOP + HEIGHT * (1 - times.share(nanos));
    }

    /** Returns the line and label of a size. */
    Html size(double place, int size) {
        return Html.of(
                "<path class=grid d='M%.1f %dv%d'/><text x=%.1f y=%d text-anchor=middle>%,d</text>",
                x(place), TOP, HEIGHT, x(place), TOP + HEIGHT + 16, size);
    }

    Html draw(Stream<Html> sizes, Html data, Html legend) {
        Stream<Html> levels = times.ticks(9)
                .mapToObj(exponent -> Html.of(
                        "<path class=grid d='M%d %.1fh%d'/><text x=%d y=%.1f text-anchor=end>%s</text>",
                        LEFT,
                        y(Math.pow(10, exponent)),
                        WIDTH,
                        LEFT - 6,
                        y(Math.pow(10, exponent)) + 4,
                        Html.micro(Figures.tick(exponent))));
        return Html.of(
                "<h3>Time against size</h3><figure class=growth><svg viewBox='0 0 370 248' role=img aria-label='Time per board"
                        + " against size'>%s%s<text x=%d y=243 text-anchor=middle>size of the board</text></svg>"
                        + "<figcaption>%s</figcaption></figure>",
                Html.join(Stream.concat(levels, sizes)), data, LEFT + WIDTH / 2, legend);
    }
}
