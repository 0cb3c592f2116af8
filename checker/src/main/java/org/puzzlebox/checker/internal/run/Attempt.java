package org.puzzlebox.checker.internal.run;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import java.io.Serializable;
import java.util.Arrays;
import java.util.ServiceConfigurationError;
import org.puzzlebox.checker.internal.process.ChildJvm;
import org.puzzlebox.internal.text.Printable;

/** What happened to a board. Whether an answer is right is for a {@link Judgement} to say. */
public sealed interface Attempt extends Serializable {
    /** The solver answered, as the runner's {@link AnswerFormatter} writes it. */
    record Answered(String text) implements Attempt {}

    /** The solver does not take the board. */
    record Declined() implements Attempt {}

    /**
     * The solver threw, gave something that is no answer, or ended its JVM.
     *
     * @param where the innermost places in the solver's own code, one to a line; may be empty
     */
    record Crashed(String what, String where) implements Attempt {
        /** What running out of memory comes to, in either home. */
        public static final Crashed OUT_OF_MEMORY = new Crashed(ChildJvm.OUT_OF_MEMORY, "");

        private static final int MOST_FRAMES = 8;

        /** Describes what was thrown. */
        public static Crashed by(Throwable thrown) {
            boolean wrapped =
                    thrown instanceof ExceptionInInitializerError || thrown instanceof ServiceConfigurationError;
            Throwable cause = wrapped ? Throwables.getRootCause(thrown) : thrown;
            if (cause instanceof OutOfMemoryError) {
                return OUT_OF_MEMORY;
            }
            String place = Arrays.stream(cause.getStackTrace())
                    .filter(frame -> frame.getModuleName() == null
                            && !frame.getClassName().matches("(org\\.puzzlebox|com\\.google\\.common)\\..*"))
                    .map(frame -> Printable.of(
                            frame.getMethodName() + " at " + frame.getFileName() + ":" + frame.getLineNumber()))
                    .distinct()
                    .limit(MOST_FRAMES)
                    .collect(joining("\ncalled from "));
            place = place.isEmpty() ? "" : "thrown in " + place;
            boolean ours = place.isEmpty() && cause instanceof IllegalStateException;
            return new Crashed(Printable.of(ours ? String.valueOf(cause.getMessage()) : cause.toString()), place);
        }
    }

    /**
     * The solver's time ran out.
     *
     * @param progress a few words on how far it got
     * @param text the same as the runner's {@link AnswerFormatter} writes it
     */
    record TimedOut(String progress, String text) implements Attempt {}
}
