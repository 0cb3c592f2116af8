package org.puzzlebox.checker.internal.console;

/**
 * An option of a command.
 *
 * @param name with its two dashes
 * @param label stands for its value in the help; empty for a switch
 */
public record Flag(String name, String label, Kind kind, String description) {
    /** How an option is given. */
    public enum Kind {
        SWITCH,
        ONCE,
        REPEATED,
        /** Repeated, with a value that may itself look like an option. */
        VERBATIM
    }

    /** Returns an option with no value. */
    public static Flag toggle(String name, String description) {
        return new Flag(name, "", Kind.SWITCH, description);
    }

    /** Returns an option with one value. */
    public static Flag once(String name, String label, String description) {
        return new Flag(name, label, Kind.ONCE, description);
    }

    /** Returns an option that may be given any number of times. */
    public static Flag repeated(String name, String label, String description) {
        return new Flag(name, label, Kind.REPEATED, description);
    }
}
