package org.puzzlebox.checker.internal.run;

import java.util.Map;
import java.util.Optional;
import org.puzzlebox.Board;

/** Gives answers that are known to be right. */
public interface Oracle<B extends Board, A> {
    /** Returns a right answer under some settings of the puzzle's options, if one can be had. */
    Optional<A> rightAnswer(B board, Map<String, String> settings);
}
