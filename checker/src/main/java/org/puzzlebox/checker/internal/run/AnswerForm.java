package org.puzzlebox.checker.internal.run;

import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Question;

/** How much of a puzzle's answer a solver gives. */
public enum AnswerForm {
    /** All of it. */
    WHOLE {
        @Override
        <B extends Board> Question<B, ?> question(Puzzle<B, ?> puzzle) {
            return puzzle;
        }

        @Override
        String describe(Traits traits) {
            return traits.exact() ? "" : "inexact";
        }
    },

    /** The part that LeetCode asks for. */
    LEETCODE {
        @Override
        <B extends Board> Question<B, ?> question(Puzzle<B, ?> puzzle) {
            return puzzle.leetCode().orElseThrow();
        }

        @Override
        String describe(Traits traits) {
            return "LeetCode solution"
                    + (traits.runsInJvm() ? "" : " in " + traits.toolchain().description());
        }
    },

    /** Only its line. The program that writes it is started for each call. */
    LINE {
        @Override
        <B extends Board> Question<B, ?> question(Puzzle<B, ?> puzzle) {
            return new LineQuestion<>(puzzle);
        }

        @Override
        String describe(Traits traits) {
            return "program";
        }

        @Override
        Runner.Call callForGroups() {
            return Runner.Call.SOLVE_ALL;
        }
    };

    abstract <B extends Board> Question<B, ?> question(Puzzle<B, ?> puzzle);

    abstract String describe(Traits traits);

    Runner.Call callForGroups() {
        return Runner.Call.SOLVE;
    }
}
