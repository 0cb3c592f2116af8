package com.example.games;

import java.util.Collections;
import java.util.Comparator;
import org.puzzlebox.candycrush.Game;

/** Plays twenty moves of match-3, looking one move ahead and then two. */
public final class LookAheadBot {
    private LookAheadBot() {}

    /** Takes a seed. */
    public static void main(String[] args) {
        for (int depth = 1; depth <= 2; depth++) {
            Game game = Game.start(9, 9, 6, Long.parseLong(args[0]));
            for (int move = 0; move < 20; move++) {
                game = best(game, depth);
            }
            System.out.println("Looking " + depth + " ahead: " + game.score() + " points");
        }
    }

    /** Returns the game after the swap that leads to the highest score in so many moves. */
    private static Game best(Game game, int depth) {
        return Collections.max(
                game.legalSwaps().stream().map(swap -> game.play(swap).next()).toList(),
                Comparator.comparingLong(next ->
                        depth == 1 ? next.score() : best(next, depth - 1).score()));
    }
}
