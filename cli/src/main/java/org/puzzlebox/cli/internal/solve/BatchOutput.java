package org.puzzlebox.cli.internal.solve;

import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.checker.internal.console.ExitStatus;

/** What a batch prints. */
final class BatchOutput {
    final StringBuilder answers = new StringBuilder();
    final List<String> messages = new ArrayList<>();
    int status = ExitStatus.OK;

    void fault(int exit, String message) {
        status = ExitStatus.combine(status, exit);
        messages.add(message);
    }
}
