package org.puzzlebox.checker.internal.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.ByteStreams;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.TextInput;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.checker.internal.process.ProcessTree;
import org.puzzlebox.checker.internal.process.Program;
import org.puzzlebox.checker.internal.process.ProgramCrash;
import org.puzzlebox.checker.internal.run.Adapter;
import org.puzzlebox.checker.internal.run.AnswerForm;
import org.puzzlebox.checker.internal.run.LineQuestion;
import org.puzzlebox.checker.internal.run.Oracle;
import org.puzzlebox.checker.internal.run.Toolchain;
import org.puzzlebox.checker.internal.source.Solution;
import org.puzzlebox.internal.text.Plural;
import org.puzzlebox.internal.text.Printable;

/**
 * Any program that reads a board to a line and writes an answer to a line.
 *
 * <p>It is started for each batch, and finds the end of its input behind the last board. So it need not flush.
 */
final class LineSolver<B extends Board, A> implements Adapter<B, String>, LineQuestion.WithOracle<B, A> {
    static final Toolchain TOOLCHAIN =
            new Toolchain("program", "", "timed with its start, reading and printing", false);

    private static final int MOST_PRINTS = 1 << 16;

    /** Something that the program started may hold its standard error open for ever. */
    private static final Duration LAST_PRINTS = Duration.ofSeconds(2);

    private final LineQuestion<B, A> question;
    private final Recipe recipe;
    private final Oracle<B, A> oracle;
    private Map<String, String> settings = Map.of();

    record Recipe(String puzzle, String name, Program program) implements Solution {
        @Override
        public Toolchain toolchain() {
            return TOOLCHAIN;
        }

        @Override
        public <B extends Board, A> Adapter<B, ?> load(Puzzle<B, A> of, ClassLoader classes, Oracle<B, A> oracle) {
            return new LineSolver<>(new LineQuestion<>(of), this, oracle);
        }
    }

    private LineSolver(LineQuestion<B, A> question, Recipe recipe, Oracle<B, A> oracle) {
        this.question = question;
        this.recipe = recipe;
        this.oracle = oracle;
    }

    @Override
    public PuzzleId<B, String> puzzle() {
        return question.id();
    }

    @Override
    public String name() {
        return recipe.name;
    }

    @Override
    public AnswerForm form() {
        return AnswerForm.LINE;
    }

    @Override
    public Toolchain toolchain() {
        return TOOLCHAIN;
    }

    @Override
    public void configure(Map<String, String> given) {
        settings = given;
    }

    @Override
    public Optional<A> rightAnswer(B board) {
        return oracle.rightAnswer(board, settings);
    }

    @Override
    public String solve(B board) {
        return solveAll(List.of(board)).get(0);
    }

    @Override
    public List<String> solveAll(List<B> boards) {
        byte[] lines = boards.stream()
                .map(board -> board.toLine() + "\n")
                .collect(joining())
                .getBytes(UTF_8);
        Process process = recipe.program.start(UnaryOperator.identity());
        // Pipes leave nothing behind if this JVM is killed. Each needs a thread, since any of the three may be full.
        var unused = inBackground(() -> {
            try (OutputStream in = process.getOutputStream()) {
                in.write(lines);
            }
        });
        ByteArrayOutputStream prints = new ByteArrayOutputStream();
        Thread drain = inBackground(() -> {
            try (InputStream err = process.getErrorStream()) {
                ByteStreams.limit(err, MOST_PRINTS).transferTo(prints);
                ByteStreams.exhaust(err);
            }
        });
        List<String> answers = answers(process, boards.size());
        Uninterruptibles.joinUninterruptibly(drain, LAST_PRINTS);
        String said = prints.toString(UTF_8);
        System.out.print(said);
        if (answers.size() < boards.size()) {
            throw new ProgramCrash("gave no answer, and " + ProgramCrash.ended(process, said), List.of());
        }
        return answers;
    }

    private interface Transfer {
        void run() throws IOException;
    }

    private static Thread inBackground(Transfer transfer) {
        Thread thread = new Thread(
                () -> {
                    try {
                        transfer.run();
                    } catch (IOException e) {
                        // The program has closed its end, and its answers will show whether that was too soon.
                    }
                },
                "puzzlebox-pipe");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Reads the program's answers, and waits for its end. */
    private static List<String> answers(Process process, int wanted) {
        List<String> answers = new ArrayList<>();
        try (InputStream out = process.getInputStream()) {
            TextInput lines = TextInput.of(out);
            for (String line; answers.size() <= wanted && (line = lines.readLine()) != null; ) {
                if (!line.isBlank()) {
                    answers.add(line.strip());
                }
            }
            if (answers.size() > wanted) {
                throw new ProgramCrash(
                        "wrote more than " + Plural.of(wanted, "line") + " for " + Plural.of(wanted, "board")
                                + ", starting with " + Printable.quote(answers.get(0))
                                + ". Other prints belong on standard error",
                        List.of());
            }
            var unused = ProcessTree.exitStatus(process);
            return answers;
        } catch (IOException e) {
            throw new ProgramCrash(FileErrors.cause(e), List.of());
        } finally {
            if (process.isAlive()) {
                ProcessTree.end(process.toHandle());
            }
        }
    }
}
