package org.puzzlebox.checker.internal.plugin;

/**
 * A plug-in, or one of its providers, that is of no use.
 *
 * @param name stands in for a solver's own
 * @param language empty if it is not known
 * @param message whole sentences, which name the place
 */
public record LoadFailure(String source, String name, String language, Plugin.Role role, String message) {
    /** Makes the failure of a file that is known by its own name. */
    public LoadFailure(String source, Plugin.Role role, String message) {
        this(source, com.google.common.io.Files.getNameWithoutExtension(source), "", role, message);
    }

    /** Returns whether the command line named the plug-in. */
    public boolean askedFor() {
        return role != Plugin.Role.AMBIENT;
    }
}
