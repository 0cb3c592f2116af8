package org.puzzlebox.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    /** The bytes of an input that is long enough to be parsed by several threads. */
    private static final int LONG_INPUT = 300_000;

    private static final String PUZZLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            candy-crush ~ [[1,2],[1,3],[1,4]] ~ [[0,2],[0,3],[0,4]] ~ "result":[[0,2],[0,3],[0,4]],"rounds":1,"removed":3
            candy-crush-move ~ [[1,1,2,1]] ~ 0 2 0 3 3 ~ "from":[0,2],"to":[0,3],"removed":3,"result":[[0,0,0,2]]
            candy-crush-move ~ [[1,2]] ~ none ~ "from":null,"to":null,"removed":0,"result":[[1,2]]
            zuma ~ RR R ~ 1 ~ "steps":1,"moves":[{"ball":"R","at":0}]
            zuma ~ RR B ~ -1 ~ "steps":-1,"moves":[]
            sudoku-valid ~ 11.............. ~ false ~ "valid":false,"conflicts":[[0,0],[0,1]]
            sudoku ~ 12....1..1.34..1 ~ 1234341221434321 ~ "status":"unique","solution":"1234341221434321"
            sudoku ~ 11.............. ~ none ~ "status":"none","solution":null
            sudoku-count ~ ................ ~ 288 ~ "count":288
            """)
    void printsTheFormsThatScriptsRelyOn(String puzzle, String board, String line, String json) {
        assertThat(Run.withInput(board, "solve", puzzle)).isEqualTo(new Run(0, line + "\n", ""));
        String printed =
                Run.withInput(board, "solve", puzzle, "--format", "json").out();
        assertThat(printed)
                .startsWith("{\"board\":\"" + board + "\",\"solver\":\"")
                .endsWith("\"," + json + "}\n");
        assertThat(Run.withInput(printed, "solve", puzzle).out()).isEqualTo(line + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-crush", "candy-crush-move", "zuma", "sudoku-valid", "sudoku"})
    void generatedBoardsAreAnsweredInOrderOnAnyNumberOfThreads(String puzzle) {
        String boards = Run.of("generate", puzzle, "--count", 700, "--seed", 5).out();
        Run alone = Run.withInput(boards, "solve", puzzle, "--threads", 1);
        assertThat(alone.out()).hasLineCount(700).doesNotContain("error");
        assertThat(Run.withInput(boards, "solve", puzzle, "--threads", 5)).isEqualTo(alone);
        assertThat(Run.of("generate", puzzle, "--count", 700, "--seed", 5).out())
                .isEqualTo(boards);
    }

    @ParameterizedTest
    @ValueSource(strings = {"candy-crush", "zuma", "sudoku-valid"})
    void threadsThatParseAheadGiveWhatTheGeneralReaderGives(String puzzle) {
        String boards = Run.of("generate", puzzle, "--count", 200).out();
        List<String> strays = List.of("\n", "# a note\n", "?\n", "\nid,board\n", "\r", "\u00e9", "1 2 3\n4 5 6\n");
        Random random = new Random(1);
        for (String stray : strays) {
            StringBuilder text = new StringBuilder(boards.repeat(LONG_INPUT / boards.length()));
            for (int i = 0; i < 2; i++) {
                text.insert(text.indexOf("\n", random.nextInt(LONG_INPUT / 2, text.length() - 2)) + 1, stray);
            }
            // The last line is named in a message, which shows that all lines were counted.
            text.append("[[");

            Run run = Run.withInput(text.toString(), "solve", puzzle, "--threads", 3);

            // UTF-16 has no shortcut.
            assertThat(run)
                    .as(stray)
                    .isEqualTo(solve(
                            puzzle, new ByteArrayInputStream(text.toString().getBytes(UTF_16))));
            assertThat(run.err()).contains("<stdin>:");
        }
    }

    @Test
    void aFailureInReadingAheadIsToldAndKeepsTheEarlierAnswers() {
        int lines = LONG_INPUT / "RR R\n".length();
        InputStream failing = new FilterInputStream(
                new ByteArrayInputStream("RR R\n".repeat(lines).getBytes(UTF_8))) {
            private boolean failed;

            @Override
            public int available() {
                return 1;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, Math.min(length, 1 << 16));
                if (count < 0 && !failed) {
                    failed = true;
                    throw new IOException("the disk is gone");
                }
                return count;
            }
        };

        Run run = solve("zuma", failing);

        assertThat(run.out().lines()).hasSizeGreaterThan(lines / 2).containsOnly("1");
        assertThat(run.err()).contains("the disk is gone");
        assertThat(run.status()).isEqualTo(2);
    }

    private static Run solve(String puzzle, InputStream in) {
        return Run.reading(in, "solve", puzzle, "--threads", 2);
    }

    @Test
    void aBadBoardKeepsItsPlaceAndIsNamedByItsLine() throws IOException {
        Path file = Files.writeString(
                folder.resolve("my boards.txt"),
                "# two\r\n" + PUZZLE + "\r\n\r\n" + PUZZLE.substring(1) + "\n" + PUZZLE);
        Run run = Run.of("solve", "sudoku", file);
        assertThat(run.out()).isEqualTo(SOLUTION + "\nerror\n" + SOLUTION + "\n");
        assertThat(run.err()).startsWith(file + ":4: the grid has 80 cells");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aFileThatHoldsNoBoardsIsNamedAndTheOthersAreAnswered() throws IOException {
        Run run = Run.of(
                "solve",
                "zuma",
                folder.resolve("missing"),
                folder,
                Files.write(folder.resolve("binary"), new byte[9]),
                Files.writeString(folder.resolve("empty"), "# nothing\n"),
                Files.writeString(folder.resolve("good"), "RR R"));
        assertThat(run.err())
                .contains(
                        "missing: no such file",
                        "is a folder",
                        "binary: this is a binary file",
                        "empty: found no zuma board");
        assertThat(run.out()).isEqualTo("1\n");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aTimeoutSaysHowFarTheSearchGotAndTheRunGoesOn() throws IOException {
        String body =
                "if (board.hand().equals(\"B\")) { stall(false); throw new ZumaInterruptedException(7, List.of()); } return right.solve(board);";
        Path file = Sources.write(folder, "Mine.java", Sources.zumaSolver("mine", body));
        Run run = Run.withInput("RR B\nRR R", "solve", "zuma", "--plugin", file, "--timeout", "1s", "--format", "json");
        assertThat(run.json().get("timeout").asBoolean()).isTrue();
        assertThat(run.json().get("atLeast").asLong()).isEqualTo(7);
        assertThat(run.out()).contains("\"steps\":1");
        assertThat(run.err()).contains("<stdin>:1: timeout after 1s");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void aTraceMarksWhatVanishesWithoutColourAndIsDataInJson() throws IOException {
        assertThat(Run.withInput("BRRBB R", "solve", "zuma", "--trace").out()).contains("B[rRR]BB", "[BBB]");
        assertThat(Run.withInput("[[1,1,1,2]]", "solve", "candy-crush", "--trace")
                        .out())
                .contains("[1][1][1] 2");
        assertThat(Run.withInput("[[2],[1],[1],[1]]", "solve", "candy-crush", "--trace", "--format", "json")
                        .json()
                        .at("/trace/0/falls"))
                .hasToString("[{\"from\":[0,0],\"to\":[3,0]}]");
    }

    @Test
    @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTypedBoardIsAnsweredBeforeTheNextArrives() throws Exception {
        Pipe keys = Pipe.open();
        Pipe screen = Pipe.open();
        var run = CompletableFuture.supplyAsync(() -> Run.on(
                Channels.newInputStream(keys.source()), Channels.newOutputStream(screen.sink()), "solve", "sudoku"));
        BufferedReader answers = new BufferedReader(Channels.newReader(screen.source(), UTF_8));
        for (String typed : List.of(PUZZLE + "\n", PUZZLE.replaceAll(".{9}", "$0\n") + "\n", PUZZLE + "\n")) {
            keys.sink().write(UTF_8.encode(typed));
            assertThat(answers.readLine()).isEqualTo(SOLUTION);
        }
        keys.sink().close();
        assertThat(run.get().status()).isZero();
    }

    private static Run solveInto(OutputStream out) {
        return Run.on(new ByteArrayInputStream("RR R\n".repeat(50_000).getBytes(UTF_8)), out, "solve", "zuma");
    }

    @Test
    void aClosedPipeEndsTheRunQuietlyButAnotherFailureIsTold() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        assertThat(solveInto(Channels.newOutputStream(pipe.sink()))).isEqualTo(new Run(0, "", ""));
        InputStream none = InputStream.nullInputStream();
        assertThat(Run.on(
                        none,
                        Channels.newOutputStream(pipe.sink()),
                        "check",
                        "zuma",
                        "--solver",
                        "whole-runs",
                        "--cases",
                        1))
                .as("a check that did not finish")
                .isEqualTo(new Run(2, "", "Can't write the output: Broken pipe\n"));
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space for a pipe");
            }
        };
        assertThat(solveInto(failing)).isEqualTo(new Run(2, "", "Can't write the output: No space for a pipe\n"));
    }
}
