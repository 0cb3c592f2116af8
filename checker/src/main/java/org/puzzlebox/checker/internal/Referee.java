package org.puzzlebox.checker.internal;

import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.Judge;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.internal.Words;

/** Turns a solver's answer, whatever state it is in, into a finding. */
public final class Referee<B extends Board, A> {
    private final Question<B, A> question;
    private final Judge<B, A> judge;

    /** Builds the puzzle's judge for the solver. */
    public Referee(Question<B, A> question, Solver<B, A> solver) {
        this.question = question;
        this.judge = question.judge(solver);
    }

    /** Judges an answer. */
    public Finding assess(B board, @Nullable A answer) {
        if (answer == null) {
            return Finding.of(Finding.Kind.CRASH, "returned null");
        }
        Verdict verdict = judge.verdict(board, answer);
        String actual = question.line(answer);
        if (verdict instanceof Verdict.Wrong wrong) {
            Finding.Kind kind = wrong.legal() ? Finding.Kind.INFERIOR : Finding.Kind.WRONG;
            return new Finding(kind, wrong.expected(), Words.printable(actual), wrong.why());
        }
        return Finding.of(verdict instanceof Verdict.Right ? Finding.Kind.RIGHT : Finding.Kind.UNCHECKED, actual);
    }
}
