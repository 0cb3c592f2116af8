package com.example.games;

import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.puzzlebox.candycrush.Game;

/** How many random moves a second one endless game makes. */
@State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class MovesBenchmark {
    private final SplittableRandom random = new SplittableRandom(1);
    private Game game = Game.start(9, 9, 6, 1);

    /** Picks a legal swap, and plays it. */
    @Benchmark
    public Game randomMove() {
        game = game.play(game.legalSwaps().get(random.nextInt(game.legalSwaps().size())))
                .next();
        return game;
    }
}
