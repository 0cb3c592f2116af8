package org.puzzlebox.cli.internal;

import java.io.IOException;

/** One of the commands. */
interface Subcommand {
    Syntax syntax();

    /** Does the command's work, and returns the exit status. */
    int run(Invocation call) throws IOException;
}
