package org.puzzlebox.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Workload;

/** Prints a digest of every workload's boards. {@code .ci/release} runs it on the released jars and on today's. */
public final class SeededBoards {
    private SeededBoards() {}

    public static void main(String[] args) {
        for (Puzzle<?, ?> puzzle : Catalog.load().puzzles()) {
            for (Workload<?> workload : puzzle.workloads()) {
                for (long seed : new long[] {1, -7}) {
                    Hasher digest = Hashing.sha256().newHasher();
                    workload.boards(seed)
                            .limit(workload.count())
                            .forEach(board -> digest.putString(board.toLine() + "\n", UTF_8));
                    System.out.println(puzzle.id() + " " + workload.name() + " " + seed + " " + digest.hash());
                }
            }
        }
    }
}
