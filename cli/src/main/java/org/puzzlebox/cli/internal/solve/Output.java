package org.puzzlebox.cli.internal.solve;

import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.checker.internal.console.Exit;

/** What a batch prints. */
final class Output {
    final StringBuilder answers = new StringBuilder();
    final List<String> messages = new ArrayList<>();
    int status = Exit.OK;

    void fault(int exit, String message) {
        status = Exit.combine(status, exit);
        messages.add(message);
    }
}
