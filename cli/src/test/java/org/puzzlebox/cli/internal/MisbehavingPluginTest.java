package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the runner has to survive, in the commands that run solvers. */
class MisbehavingPluginTest {
    private static final String RIGHT = "return right.solve(board);";
    private static final String BOARDS = "RR R\nRRWW RW\nRR B\nRRBB RB\nR RR\nR R\n";
    private static final String ANSWERS = "1\n2\n-1\n2\n2\n-1\n";

    @TempDir
    Path folder;

    private Run run(String command, String body, String members, Object... more) throws IOException {
        Path file = Sources.write(folder, "Mine.java", Sources.zumaSolver("mine", body, members));
        return Run.withInput(
                BOARDS,
                Stream.concat(Stream.of(command, "zuma", "-", "--plugin", file), Stream.of(more))
                        .toArray());
    }

    @AfterEach
    void noChildIsLeft() {
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            static { Runtime.getRuntime().halt(0); } ~ ended the JVM with exit status 0
            static { stall(true); } ~ still loading after 15s
            public int priority() { throw new Error("no"); } ~ java.lang.Error: no
            """)
    void oneThatDoesNotLoadIsAnError(String member, String cause) throws IOException {
        Run check = run("check", RIGHT, member, "--format", "json");
        assertThat(check.json().get("verdict").asText()).isEqualTo("error");
        Run solve = run("solve", RIGHT, member);
        assertThat(solve.out()).isEmpty();
        assertThat(List.of(check, solve)).allSatisfy(run -> {
            assertThat(run.err()).contains(cause);
            assertThat(run.status()).isEqualTo(2);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            '' ~ public boolean accepts(ZumaBoard b) { return 1 / (b.hand().equals("B") ? 0 : 1) > 0; } ~ ArithmeticException
            if (board.hand().equals("B")) Mine.<Error>raise(new IOException("no table")); ~ static <T extends Throwable> void raise(Throwable t) throws T { throw (T) t; } ~ IOException: no table
            if (board.hand().equals("B")) Runtime.getRuntime().halt(0); ~ '' ~ ended the JVM
            if (board.hand().equals("B")) return null; ~ '' ~ returned null
            """)
    void oneThatCrashesLosesOnlyThatBoard(String before, String member, String cause) throws IOException {
        Run solve = run("solve", before + RIGHT, member, "--threads", 1);
        assertThat(solve.out()).isEqualTo(ANSWERS.replaceFirst("-1", "error"));
        assertThat(solve.err()).contains("<stdin>:3: mine failed", cause);
        assertThat(solve.status()).isEqualTo(1);
        assertThat(run("check", before + RIGHT, member).out()).contains("mine: crash after 3 boards", cause);
    }

    @Test
    void anExtraAnswerIsNeverGivenToAnotherBoard() throws IOException {
        String extra =
                "public List<Outcome> solveAll(List<ZumaBoard> boards) { List<Outcome> all = new ArrayList<>(right.solveAll(boards));"
                        + " all.add(0, new Outcome.Impossible()); return all; }";
        String many = BOARDS.repeat(40);
        Path file = Sources.write(folder, "Mine.java", Sources.zumaSolver("mine", RIGHT, extra));
        assertThat(Run.withInput(many, "solve", "zuma", "--plugin", file, "--threads", 1)
                        .out())
                .isEqualTo(ANSWERS.repeat(40));
        assertThat(run("check", RIGHT, extra).out()).contains("mine: crash", "solveAll gave");
    }

    @Test
    void oneThatIgnoresItsTimeoutDoesNotHarmLaterBoards() throws IOException {
        String body =
                "if (stuck) throw new Error(); if (board.hand().equals(\"B\")) { stuck = true; stall(true); }" + RIGHT;
        assertThat(run("solve", body, "static volatile boolean stuck;", "--timeout", "1s", "--threads", 1)
                        .out())
                .isEqualTo(ANSWERS.replaceFirst("-1", "timeout"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatOneDoesToItsStreamsAndThreadsHasNoEffect() throws IOException {
        String body =
                "System.out.print(\"note\"); System.out.close(); Thread.currentThread().interrupt(); Thread.interrupted();"
                        + RIGHT;
        String members = """
                static { try { new ProcessBuilder("cat").inheritIO().start(); } catch (IOException e) { throw new Error(e); }
                  Thread left = new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }); left.setDaemon(false); left.start(); }""";
        assertThat(run("solve", body, members, "--threads", 1)).isEqualTo(new Run(0, ANSWERS, "note".repeat(6)));
        String closing = "try { new FileOutputStream(FileDescriptor.out).close(); } catch (IOException e) {}";
        assertThat(run("check", closing + body, members).out()).isEqualTo("mine: pass on 6 boards\n");
    }
}
