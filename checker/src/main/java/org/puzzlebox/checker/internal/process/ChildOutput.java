package org.puzzlebox.checker.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.puzzlebox.internal.text.Printable;

/** Drains what a child prints. It keeps the last of it, and passes on what follows the JVM's own start-up messages. */
final class ChildOutput {
    /** What a child prints when its main method starts. */
    static final char STARTED = '\0';

    private static final int KEPT = 2000;

    private volatile String last = "";
    private final Thread drain;

    /** Takes what is to be done when the child prints no more. */
    ChildOutput(Process process, Consumer<String> prints, Runnable atEnd) {
        drain = new Thread(
                () -> {
                    drain(process, prints);
                    atEnd.run();
                },
                "puzzlebox-output");
        drain.setDaemon(true);
        drain.start();
    }

    private void drain(Process process, Consumer<String> prints) {
        char[] chunk = new char[8192];
        boolean started = false;
        try (Reader in = process.inputReader(UTF_8)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                String text = new String(chunk, 0, count);
                if (!started && text.indexOf(STARTED) >= 0) {
                    started = true;
                    last = "";
                    text = text.substring(text.indexOf(STARTED) + 1);
                }
                String all = last + text;
                last = all.substring(Math.max(0, all.length() - KEPT));
                if (started) {
                    prints.accept(text);
                }
            }
        } catch (IOException e) {
            // The child has been ended.
        }
    }

    /** Returns the last lines of a child that has ended. */
    List<String> lastLines() {
        Uninterruptibles.joinUninterruptibly(drain, Duration.ofSeconds(5));
        return last.lines()
                .filter(line -> !line.isBlank() && !VectorModule.isNotice(line))
                .map(Printable::of)
                .toList();
    }
}
