package org.puzzlebox.cli.internal;

import java.io.IOException;

/** One of the commands. */
interface Subcommand {
    CommandSyntax syntax();

    /** Does the command's work, and returns the exit status. */
    int run(Invocation call) throws IOException;

    /** Returns whether a reader that has had enough, such as {@code head}, ends the command with success. */
    default boolean mayBeCutShort() {
        return true;
    }
}
