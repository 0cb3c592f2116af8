package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.puzzlebox.checker.internal.process.Program;
import org.puzzlebox.checker.internal.process.ProgramCrash;
import org.puzzlebox.checker.internal.run.MissingDependencyException;
import org.puzzlebox.internal.text.Printable;

/**
 * Talks to a language's driver, which has loaded one solution.
 *
 * <p>A request is a line of whole numbers on its standard input: the ordinal of a {@link Request}, and {@linkplain DriverValues
 * values}. Whatever it writes is the solution's prints, up to {@link #MARK}. Then comes {@code =} and a line of numbers;
 * or {@code !} and a line on what went wrong, then a line {@code FUNCTION at FILE:LINE} for each frame, and its end; or {@code ?} and a line on what has to be installed. It sends a first empty reply when it has loaded.
 */
final class Driver {
    private static final byte[] MARK = "\u001epuzzlebox".getBytes(UTF_8);
    private static final Pattern FRAME = Pattern.compile("(.*?) at (.*):(\\d{1,9})(?: .*)?");
    private static final int KEPT = 4096;

    private final String file;
    private final Process process;
    private final InputStream in;

    /** The prints that are still to be passed on, and the last of those that have been. */
    private final ByteArrayOutputStream prints = new ByteArrayOutputStream();

    private String said = "";

    /** What a driver can be asked. */
    enum Request {
        /** Takes the arguments. Gives the result and then each argument as it is left: 1 and its value, or else 0. */
        CALL,
        /** Takes a count, and so many calls' arguments to keep. */
        HOLD,
        /** Takes how many copies of all that is kept are to be made. */
        COPY,
        /** Calls the solution on every copy, and gives the nanoseconds. */
        RUN
    }

    /** Starts a driver, and waits until it has loaded. This and {@link #ask} throw {@link ProgramCrash}, with the frames in a file. */
    Driver(Program program, String file) {
        this.file = file;
        this.process = program.start(builder -> builder.redirectErrorStream(true));
        this.in = process.getInputStream();
        var unused = reply();
    }

    /** Returns the driver's process id. */
    long pid() {
        return process.pid();
    }

    /** Sends a request with its values, each after a space, and returns the numbers of the reply. */
    @SuppressWarnings("EnumOrdinal") // The drivers number the requests in this order.
    String ask(Request request, CharSequence values) {
        try {
            process.getOutputStream().write((request.ordinal() + values.toString() + "\n").getBytes(ISO_8859_1));
            process.getOutputStream().flush();
        } catch (IOException e) {
            // It has ended, and its output says why.
        }
        return reply();
    }

    private String reply() {
        said = "";
        try {
            if (!passPrints()) {
                throw ProgramCrash.ended(process, said);
            }
            int kind = in.read();
            if (kind == '?') {
                throw new MissingDependencyException(Printable.of(new String(in.readAllBytes(), UTF_8).strip()));
            } else if (kind == '!') {
                throw crash(new String(in.readAllBytes(), UTF_8).lines().toList());
            }
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (int b = in.read(); b != '\n'; b = in.read()) {
                if (b < 0) {
                    throw ProgramCrash.ended(process, said);
                }
                line.write(b);
            }
            return line.toString(UTF_8);
        } catch (IOException e) {
            throw ProgramCrash.ended(process, said);
        }
    }

    /** Passes on all before the next mark as this JVM's own prints, and returns false if there is none. */
    private boolean passPrints() throws IOException {
        int matched = 0;
        for (int b; matched < MARK.length && (b = in.read()) >= 0; ) {
            if (b != MARK[matched]) {
                prints.write(MARK, 0, matched);
                matched = 0;
            }
            if (b == MARK[matched]) {
                matched++;
            } else {
                prints.write(b);
            }
            if (b == '\n' || prints.size() >= KEPT) {
                flushPrints();
            }
        }
        flushPrints();
        return matched == MARK.length;
    }

    private void flushPrints() throws IOException {
        if (prints.size() > 0) {
            prints.writeTo(System.out);
            // Node's last words on its memory are followed by a long dump.
            said = said.contains("out of memory") ? said : prints.toString(UTF_8);
            prints.reset();
        }
    }

    private ProgramCrash crash(List<String> lines) {
        List<StackTraceElement> frames = lines.stream()
                .skip(1)
                .map(FRAME::matcher)
                .filter(frame -> frame.matches() && frame.group(2).endsWith(file))
                .map(frame -> new StackTraceElement(
                        "", frame.group(1).replaceFirst("(?<=\\w)\\(.*", ""), file, Integer.parseInt(frame.group(3))))
                .toList();
        String what = lines.isEmpty() ? "failed" : lines.get(0);
        // A failed assertion says what it is just before it aborts.
        return new ProgramCrash(
                what.equals("aborted") && !said.isBlank()
                        ? what + ": " + said.strip().replaceFirst(".*: (?=Assert)", "")
                        : what,
                frames);
    }
}
