package org.puzzlebox.checker.internal.process;

import java.io.IOException;
import java.io.Serializable;

/**
 * Some work that a {@link ChildJvm} is asked to do.
 *
 * @param <S> the state that the child keeps between requests
 * @param <R> the reply, which has to be serializable
 */
public interface Request<S, R> extends Serializable {
    /** Runs in the child. */
    R answer(S server) throws IOException;
}
