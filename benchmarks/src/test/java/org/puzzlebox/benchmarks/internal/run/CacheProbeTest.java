package org.puzzlebox.benchmarks.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.EvictingQueue;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.Board;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.benchmarks.internal.stats.Findings;
import org.puzzlebox.checker.internal.run.Timeable;

/** The solver reports made-up times, so no clock is involved. */
class CacheProbeTest {
    private record Digits(int value) implements Board {
        @Override
        public String toLine() {
            return Integer.toString(value);
        }
    }

    /** Is faster by some factor on a board that is among the last so many that it met. */
    private static final class Learner implements Solver<Digits, Integer>, Timeable<Digits> {
        private final Queue<Digits> latest;
        private final double gain;

        Learner(int capacity, double gain) {
            this.latest = EvictingQueue.create(capacity);
            this.gain = gain;
        }

        @Override
        public PuzzleId<Digits, Integer> puzzle() {
            return new PuzzleId<>("same", Digits.class, Integer.class);
        }

        @Override
        public String name() {
            return "learner";
        }

        @Override
        public Integer solve(Digits board) {
            return board.value;
        }

        @Override
        public Supplier<?> prepare(List<Digits> boards, int passes) {
            return () -> solveAll(boards);
        }

        @Override
        public long time(List<Digits> boards) {
            boolean known = latest.containsAll(boards);
            if (!known) {
                latest.addAll(boards);
            }
            return Math.round(boards.size() * 1000 / (known ? gain : 1));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "no gain, 100000, 1, 1000, false",
        "a branch predictor, 100, 2.3, 1000, false",
        "a cache of parts of boards, 100000, 2.2, 1000, true",
        "a small cache of whole boards, 4, 50, 1000, true",
        "a branch predictor on a puzzle of eight boards, 100, 2.3, 8, false",
        "a cache on a puzzle of eight boards, 100, 50, 8, true"
    })
    void onlyAGainThatNoProcessorGivesCounts(String story, int capacity, double gain, int boards, boolean remembers) {
        Learner solver = new Learner(capacity, gain);
        double recall = CacheProbe.measure(
                IntStream.range(0, boards).mapToObj(Digits::new).iterator(),
                1024,
                (task, some) -> task.run(solver, some));

        assertThat(Findings.NONE.withRecall(recall).remembers()).as(story).isEqualTo(remembers);
    }
}
