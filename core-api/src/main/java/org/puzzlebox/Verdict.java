package org.puzzlebox;

/** What a {@link Judge} makes of an answer. */
public sealed interface Verdict {
    /** The verdict on every right answer. */
    Verdict RIGHT = new Right();

    /** The answer is right. */
    record Right() implements Verdict {}

    /**
     * The answer is wrong.
     *
     * @param expected a right answer in its one-line form
     * @param why what shows it, for people to read; may have several lines
     * @param legal whether the answer keeps the rules and only misses a better one, as an inexact solver may
     */
    record Wrong(String expected, String why, boolean legal) implements Verdict {}

    /** Nothing wrong was seen, but no independent judge can tell that the answer is right. */
    record Unchecked() implements Verdict {}
}
