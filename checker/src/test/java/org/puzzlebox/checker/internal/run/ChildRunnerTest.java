package org.puzzlebox.checker.internal.run;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.puzzlebox.checker.Doubling;
import org.puzzlebox.checker.internal.process.JvmOptions;
import org.puzzlebox.checker.internal.process.Workplace;

/** What the runner has to survive. */
class ChildRunnerTest {
    private static final Limits AMPLE = Limits.of(Duration.ofMinutes(10));
    private static final Attempt FOUR = new Attempt.Answered("4");

    private final Runner<Doubling.Count> runner = new ChildRunner<>(
            "unruly", new Factory(), AnswerFormatter.LINE, Workplace.ISOLATED, JvmOptions.SHORT_LIVED);

    /** What the solver does on the board with that number below zero. */
    private enum Deed {
        FAIL_TO_ACCEPT,
        THROW_A_CHECKED_EXCEPTION,
        RETURN_NULL,
        HALT,
        IGNORE_INTERRUPTS,
        ABUSE_STREAMS;

        Doubling.Count board() {
            return new Doubling.Count(-1 - List.of(values()).indexOf(this));
        }
    }

    private record Factory() implements SolverFactory {
        @Override
        public Loaded<?> load() {
            return new Loaded<Doubling.Count>("unruly", new Doubling(), new Doubling(), Unruly::new);
        }
    }

    private static final class Unruly extends Doubling.Doubler {
        private static final AtomicBoolean STUCK = new AtomicBoolean();

        Unruly() {
            super(n -> 2 * n, true);
        }

        @Override
        public boolean accepts(Doubling.Count board) {
            checkArgument(!board.equals(Deed.FAIL_TO_ACCEPT.board()), "can't tell");
            return true;
        }

        @Override
        @SuppressWarnings("NullAway") // A plug-in is not checked for null.
        public Integer solve(Doubling.Count board) {
            checkState(!STUCK.get(), "this JVM has a thread that is stuck");
            switch (board.value() < 0 ? List.of(Deed.values()).get(-1 - board.value()) : Deed.FAIL_TO_ACCEPT) {
                case THROW_A_CHECKED_EXCEPTION -> Unruly.<Error>raise(new IOException("no table"));
                case RETURN_NULL -> {
                    return null;
                }
                case HALT -> Runtime.getRuntime().halt(0);
                case IGNORE_INTERRUPTS -> {
                    STUCK.set(true);
                    new Semaphore(0).acquireUninterruptibly();
                }
                case ABUSE_STREAMS -> abuseStreams();
                case FAIL_TO_ACCEPT -> {}
            }
            return super.solve(board);
        }

        @Override
        public List<Integer> solveAll(List<Doubling.Count> boards) {
            return Collections.nCopies(boards.size() + 1, 0);
        }

        @SuppressWarnings("unchecked") // Other languages of the JVM throw what they like.
        private static <T extends Throwable> void raise(Throwable thrown) throws T {
            throw (T) thrown;
        }

        private static void abuseStreams() {
            System.out.print("note");
            System.out.close();
            try {
                new ProcessBuilder("sort").inheritIO().start();
                new FileOutputStream(FileDescriptor.out).close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Thread left = new Thread(new Semaphore(0)::acquireUninterruptibly);
            left.setDaemon(false);
            left.start();
            Thread.currentThread().interrupt();
        }
    }

    private Attempt solve(Doubling.Count board, Limits limits) {
        return runner.solve(List.of(board), Runner.Call.SOLVE, limits)
                .attempts()
                .get(0);
    }

    @AfterEach
    void noChildIsLeft() {
        List<ProcessHandle> children = ProcessHandle.current()
                .children()
                .filter(child -> child.info().command().orElse("").contains("java"))
                .toList();
        runner.close();
        assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    }

    @Test
    void aCrashCostsOnlyItsOwnBoard() {
        Map<Deed, String> causes = ImmutableMap.of(
                Deed.FAIL_TO_ACCEPT,
                "can't tell",
                Deed.THROW_A_CHECKED_EXCEPTION,
                "IOException: no table",
                Deed.RETURN_NULL,
                "returned null",
                Deed.HALT,
                "ended the JVM with exit status 0");
        causes.forEach((deed, cause) -> {
            assertThat(solve(deed.board(), AMPLE))
                    .isInstanceOfSatisfying(
                            Attempt.Crashed.class,
                            crash -> assertThat(crash.what()).contains(cause));
            assertThat(solve(new Doubling.Count(2), AMPLE)).isEqualTo(FOUR);
        });
        assertThat(runner.solve(List.of(new Doubling.Count(2)), Runner.Call.SOLVE_ALL, AMPLE)
                        .attempts()
                        .toString())
                .contains("Crashed", "solveAll gave");
    }

    @Test
    void aSolverThatIgnoresItsTimeoutDoesNotHarmLaterBoards() {
        assertThat(solve(Deed.IGNORE_INTERRUPTS.board(), Limits.of(Duration.ofMillis(50))))
                .isInstanceOf(Attempt.TimedOut.class);
        assertThat(solve(new Doubling.Count(2), AMPLE)).isEqualTo(FOUR);
    }

    @Test
    void whatASolverDoesToItsStreamsAndThreadsHasNoEffect() {
        for (Limits limits : List.of(AMPLE, Limits.NONE)) {
            assertThat(solve(Deed.ABUSE_STREAMS.board(), limits)).isEqualTo(new Attempt.Answered("-12"));
            assertThat(runner.printed()).isEqualTo("note");
            assertThat(solve(new Doubling.Count(2), limits)).isEqualTo(FOUR);
        }
    }
}
