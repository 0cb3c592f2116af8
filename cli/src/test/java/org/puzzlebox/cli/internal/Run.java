package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.puzzlebox.checker.internal.console.Console;
import org.puzzlebox.checker.internal.process.ProcessTree;
import org.puzzlebox.checker.internal.process.ScratchFolder;

/** What a command printed, and its exit status. */
record Run(int status, String out, String err) {
    /** Runs a command in this JVM. */
    static Run of(Object... words) {
        return withInput("", words);
    }

    static Run withInput(String input, Object... words) {
        return reading(new ByteArrayInputStream(input.getBytes(UTF_8)), words);
    }

    static Run reading(InputStream in, Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = on(in, out, words);
        return new Run(run.status, out.toString(UTF_8), run.err);
    }

    static Run on(InputStream in, OutputStream out, Object... words) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(in, out, new PrintStream(err, true, UTF_8), "");
        int status = PuzzleboxCommand.run(
                console, Arrays.stream(words).map(Object::toString).toArray(String[]::new));
        return new Run(status, "", err.toString(UTF_8));
    }

    /** Runs a process to its end, or ends it and all that it started after some minutes. */
    static Run of(ProcessBuilder builder) throws IOException, InterruptedException {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path out = scratch.path().resolve("out");
            Path err = scratch.path().resolve("err");
            Process process = builder.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(10, TimeUnit.MINUTES))
                        .as("%s ends", builder.command())
                        .isTrue();
                return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                ProcessTree.end(process.toHandle());
            }
        }
    }

    JsonNode json() throws IOException {
        assertThat(out).as(err).isNotEmpty();
        return new ObjectMapper().readTree(out);
    }
}
