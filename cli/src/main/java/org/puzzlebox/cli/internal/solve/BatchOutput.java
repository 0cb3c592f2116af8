package org.puzzlebox.cli.internal.solve;

import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.TextOutput;
import org.puzzlebox.checker.internal.console.ExitStatus;

/** What a batch prints. It is used again, since fresh memory costs as much as writing the answers does. */
final class BatchOutput {
    final TextOutput answers = new TextOutput(0);
    final List<String> messages = new ArrayList<>();
    int status = ExitStatus.OK;

    void fault(int exit, String message) {
        status = ExitStatus.combine(status, exit);
        messages.add(message);
    }

    void clear() {
        answers.truncate(0);
        messages.clear();
        status = ExitStatus.OK;
    }
}
