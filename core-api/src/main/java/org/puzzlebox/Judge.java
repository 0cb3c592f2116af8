package org.puzzlebox;

/** Decides whether answers are right. One thread uses a judge at a time, and may interrupt it. */
@FunctionalInterface
public interface Judge<B extends Board, A> {
    /** Judges an answer, which may be malformed in any way. */
    Verdict verdict(B board, A answer);
}
