package org.puzzlebox.checker.internal.console;

/** The machine is in the way: a JVM can't start, or a file can't be written. The message says what to look at. */
public class EnvironmentException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes whole sentences. */
    public EnvironmentException(String message) {
        super(message);
    }

    /** Reports a JVM that failed before any solver had a part in it. */
    public static EnvironmentException cantStartJvm(String cause) {
        return new EnvironmentException("Can't start a JVM for the solver. Look at the memory that is free, and at"
                + " JAVA_OPTS, in which paths have to be absolute:\n" + cause);
    }
}
