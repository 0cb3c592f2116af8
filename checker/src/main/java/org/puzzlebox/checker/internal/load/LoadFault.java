package org.puzzlebox.checker.internal.load;

/**
 * A plug-in, or one of its providers, that is of no use.
 *
 * @param message whole sentences, which name the place
 */
public record LoadFault(String source, Plugin.Role role, String message) {
    /** Returns the name that stands in for a solver's own. */
    public String name() {
        return com.google.common.io.Files.getNameWithoutExtension(source);
    }

    /** Returns whether the command line named the plug-in. */
    public boolean askedFor() {
        return role != Plugin.Role.AMBIENT;
    }
}
