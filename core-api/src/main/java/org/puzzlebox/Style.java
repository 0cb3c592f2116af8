package org.puzzlebox;

/** Whether drawings may use colour. Colour only ever adds to what the plain drawing says. */
public enum Style {
    /** Text alone. */
    PLAIN,
    /** Text with ANSI escape codes. */
    COLOUR;

    private static final int[] HUES = {31, 32, 33, 34, 35, 36, 37, 91, 92, 93, 94, 95, 96};

    /** Paints text. Hues 0 to 6 are red, green, yellow, blue, magenta, cyan and white; any other is allowed. */
    public String paint(String text, int hue) {
        return wrap(text, HUES[Math.floorMod(hue, HUES.length)]);
    }

    /** Makes text bold. */
    public String bold(String text) {
        return wrap(text, 1);
    }

    /** Makes text stand out, in reverse video. */
    public String highlight(String text) {
        return wrap(text, 7);
    }

    private String wrap(String text, int code) {
        return this == PLAIN ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
