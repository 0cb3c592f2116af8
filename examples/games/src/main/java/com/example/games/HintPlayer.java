package com.example.games;

import java.util.Optional;
import org.puzzlebox.sudoku.Grade;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Hint;
import org.puzzlebox.sudoku.Play;
import org.puzzlebox.sudoku.Recipe;
import org.puzzlebox.sudoku.Sudoku;

/** Makes a hard Sudoku, and plays it to the end by hints. */
public final class HintPlayer {
    private HintPlayer() {}

    /** Takes a seed. */
    public static void main(String[] args) {
        Grid puzzle = Recipe.ANY
                .grade(Grade.HARD)
                .symmetry(Recipe.Symmetry.ROTATIONAL)
                .generate(Long.parseLong(args[0]));
        System.out.println(puzzle + " " + Sudoku.rate(puzzle));
        Play play = Play.of(puzzle);
        for (Optional<Hint> hint = play.hint(); hint.isPresent(); hint = play.hint()) {
            System.out.println(hint.get().technique() + ": " + hint.get().sentence());
            play = play.follow(hint.get());
        }
        System.out.println("Solved: " + play.grid());
    }
}
