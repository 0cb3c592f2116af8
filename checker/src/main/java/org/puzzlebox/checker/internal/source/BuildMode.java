package org.puzzlebox.checker.internal.source;

/** What a solution is built for. */
public enum BuildMode {
    /** To be timed or used: as fast as its compiler can make it. */
    FAST,

    /** To be checked: with the run-time checks that LeetCode turns on, where the language has none of its own. */
    SANITIZED
}
