package org.puzzlebox.benchmarks.internal;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How a suite is run.
 *
 * @param passLimit the longest that one pass over a workload's boards may take, if the user has said
 * @param jmhFlags flags that override the suite's own
 * @param command what the user typed, for the record
 */
public record Settings(boolean quick, long seed, Optional<Duration> passLimit, List<String> jmhFlags, String command) {
    /** Returns the limit for one pass. The user's own boards get more time, as they can't be made fewer. */
    Duration passLimit(boolean ownBoards) {
        return passLimit.orElse(Duration.ofSeconds(ownBoards ? 30 : 5));
    }
}
