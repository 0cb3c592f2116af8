package org.puzzlebox.checker.internal.run;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What happened to some boards.
 *
 * @param nanos the solver's own time for all of them; 0 if they had no limit, or no answer
 */
public record Batch(List<Attempt> attempts, long nanos) implements Serializable {
    static Batch all(int boards, Attempt attempt) {
        return new Batch(Collections.nCopies(boards, attempt), 0);
    }

    /** Returns the first attempt that crashed or ran out of time. */
    public Optional<Attempt> mishap() {
        for (Attempt attempt : attempts) {
            if (attempt instanceof Attempt.Crashed || attempt instanceof Attempt.TimedOut) {
                return Optional.of(attempt);
            }
        }
        return Optional.empty();
    }
}
