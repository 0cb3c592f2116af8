package org.puzzlebox;

import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle as LeetCode poses it: a method to call, and the part of the answer that it gives.
 *
 * <p>Its {@link #id} has the puzzle's name and board type, and an answer type of its own.
 */
public interface LeetCodeProblem<B extends Board, A> extends Question<B, A> {
    /** Returns the name of the method, such as {@code findMinStep}. */
    String methodName();

    /** Returns the method's parameter and return types. */
    MethodType methodType();

    /** Returns the arguments for one call: fresh copies, which the method may change. */
    Object[] arguments(B board);

    /** Returns the answer that a call gave, by returning it or by changing its arguments. */
    A answer(Object[] arguments, @Nullable Object returned);

    /** Returns whether the board keeps within the limits that LeetCode promises. */
    @Override
    boolean withinLimits(B board);
}
