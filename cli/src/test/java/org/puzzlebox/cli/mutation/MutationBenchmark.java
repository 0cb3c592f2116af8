package org.puzzlebox.cli.mutation;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.puzzlebox.Board;
import org.puzzlebox.Judge;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Solver;
import org.puzzlebox.Verdict;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.CheckVerdict;
import org.puzzlebox.checker.internal.search.EliteSearch;
import org.puzzlebox.checker.internal.search.RandomBoards;
import org.puzzlebox.cli.LocalCheck;
import org.puzzlebox.cli.mutation.Textbook.Mutant;

/**
 * Counts how many mutants of a textbook solver a default check catches. A survivor is harmless only if a search that is
 * a hundred times longer finds no fault in it either. The arguments are puzzles. docs/checking.md has the command.
 */
public final class MutationBenchmark<B extends Board, A> {
    private static final String ZUMA = "org.puzzlebox.zuma.internal.solve.";
    private static final String CANDY = "org.puzzlebox.candycrush.internal.";
    private static final String SUDOKU = "org.puzzlebox.sudoku.internal.";

    private static final ImmutableMap<String, Textbook> TEXTBOOKS = ImmutableMap.of(
            "zuma", textbook("zuma", ZUMA, "PlainSolver", "ExhaustiveSearch", "Rules"),
            "candy-crush",
                    textbook("candy-crush", CANDY, "solve.IterativeSolver", "solve.IterativeSolver", "board.Rules"),
            "candy-crush-move",
                    textbook("candy-crush", CANDY, "solve.ExhaustiveMoveSolver", "solve.ExhaustiveMoveSolver"),
            "sudoku", textbook("sudoku", SUDOKU, "solve.BacktrackingSolver$Solving", "solve.Backtracking"),
            "sudoku-count", textbook("sudoku", SUDOKU, "solve.BacktrackingSolver$Counting", "solve.Backtracking"),
            "sudoku-valid", textbook("sudoku", SUDOKU, "valid.TableValidator", "valid.TableValidator"),
            "sudoku-canonical",
                    textbook("sudoku", SUDOKU, "canonical.ArrangementsSolver", "canonical.ArrangementsSolver"));

    private static final int LONGER = 100;

    /** A mutant loops if it takes so many times the original's steps on a board, and then so many more. */
    private static final long SLOWER = 1000;

    private static final long SPARE_STEPS = 10_000_000;

    /** The long search gives the survivors the boards on which the original takes at most so many steps. */
    private static final long CHEAP_STEPS = Long.getLong("cheap", 20_000);

    private final Puzzle<B, A> puzzle;
    private final Textbook textbook;
    private final Solver<B, A> original;
    private final CheckPlan<B> plan;
    private final Map<B, Long> originalSteps = new HashMap<>();

    private MutationBenchmark(Puzzle<B, A> puzzle) {
        this.puzzle = puzzle;
        this.textbook = requireNonNull(TEXTBOOKS.get(puzzle.id().name()), "this puzzle has no textbook solver");
        this.original = textbook.original().newSolver();
        this.plan = CheckPlan.standard(puzzle, Optional.empty(), OptionalLong.empty(), 1);
    }

    private static Textbook textbook(String module, String prefix, String solver, String... mutated) {
        return new Textbook(
                module, prefix + solver, Stream.of(mutated).map(prefix::concat).toList());
    }

    public static void main(String[] puzzles) throws IOException {
        for (String name : puzzles) {
            new MutationBenchmark<>(LocalCheck.puzzle(name)).run();
        }
    }

    private void run() throws IOException {
        CheckReport<B> right = check(textbook.original());
        checkState(right.verdict() == CheckVerdict.PASS, "the original does not pass: %s", right);
        List<Mutant> mutants = textbook.mutants();
        List<Mutant> survivors = new ArrayList<>();
        int loops = 0;
        for (Mutant mutant : mutants) {
            CheckReport<B> report = check(mutant);
            if (report.failure().isEmpty()) {
                survivors.add(mutant);
                System.out.println("  survives: " + mutant.description());
            } else if (report.failure().get().actual().contains(StepLimit.Exceeded.class.getSimpleName())) {
                loops++;
            }
        }
        int caught = mutants.size() - survivors.size();
        int missed = countFaulty(survivors);
        System.out.printf(
                "%s: %.1f%%. Of %d mutants, %d were caught (%d of them loop), %d missed, and %d are harmless.%n",
                puzzle.id(),
                100.0 * caught / (caught + missed),
                mutants.size(),
                caught,
                loops,
                missed,
                survivors.size() - missed);
    }

    private CheckReport<B> check(Mutant mutant) {
        return LocalCheck.run(puzzle, plan, puzzle, () -> new Limited(mutant.newSolver()));
    }

    /** Tries the survivors on the boards of a long search with another seed, which keeps to no limit of LeetCode's. */
    private int countFaulty(List<Mutant> survivors) {
        Map<String, Solver<B, A>> left = new LinkedHashMap<>();
        survivors.forEach(mutant -> left.put(left.size() + 1 + ". " + mutant.description(), mutant.newSolver()));
        EliteSearch.Effort usual = CheckPlan.SEARCH;
        EliteSearch<B> search = new EliteSearch<>(
                puzzle,
                board -> puzzle.withinLimits(board) && original.accepts(board),
                RandomBoards.of(RandomBoards.usualWorkloads(puzzle), 2).iterator(),
                2);
        long steps = 0;
        long tried = 0;
        for (int i = 0; i < LONGER * usual.attempts() && steps < LONGER * usual.searchSteps() && !left.isEmpty(); i++) {
            B board = search.next().orElse(null);
            long cost = board == null ? 0 : puzzle.steps(board, usual.boardSteps());
            steps += Math.min(cost, usual.boardSteps());
            if (board != null && cost <= usual.boardSteps()) {
                search.add(board, puzzle.measures(board));
                Optional<A> right = answer(original, board, CHEAP_STEPS);
                if (right.isPresent()) {
                    tried++;
                    left.entrySet().removeIf(each -> fails(each.getKey(), each.getValue(), board, right.get()));
                }
            }
        }
        System.out.printf(
                "  the survivors were tried on %,d boards, and the check has %,d%n", tried, originalSteps.size());
        return survivors.size() - left.size();
    }

    private boolean fails(String name, Solver<B, A> survivor, B board, A right) {
        Optional<A> answer = answer(survivor, board, SLOWER * CHEAP_STEPS + SPARE_STEPS);
        boolean fails = answer.isEmpty() || !(answer.get().equals(right) || isRight(survivor, board, answer.get()));
        if (fails) {
            System.out.println("  missed: " + name + ", on " + board.toLine());
        }
        return fails;
    }

    private boolean isRight(Solver<B, A> solver, B board, A answer) {
        Judge<B, A> judge = puzzle.judge(solver);
        return !(judge.verdict(board, answer) instanceof Verdict.Wrong);
    }

    private Optional<A> answer(Solver<B, A> solver, B board, long mostSteps) {
        StepLimit.start(mostSteps);
        try {
            return Optional.ofNullable(solver.solve(board));
        } catch (RuntimeException | Error e) {
            return Optional.empty();
        } finally {
            StepLimit.lift();
        }
    }

    /** Gives a mutant its steps for each board. */
    private final class Limited implements Solver<B, A> {
        private final Solver<B, A> mutant;

        Limited(Solver<B, A> mutant) {
            this.mutant = mutant;
        }

        @Override
        public PuzzleId<B, A> puzzle() {
            return original.puzzle();
        }

        @Override
        public String name() {
            return original.name();
        }

        @Override
        public boolean accepts(B board) {
            return original.accepts(board);
        }

        @Override
        public boolean isQuickOn(B board) {
            return original.isQuickOn(board);
        }

        @Override
        public A solve(B board) {
            long usual = originalSteps.computeIfAbsent(board, unused -> {
                var answer = answer(original, board, Long.MAX_VALUE);
                checkState(answer.isPresent());
                return StepLimit.steps();
            });
            StepLimit.start(SLOWER * usual + SPARE_STEPS);
            try {
                return mutant.solve(board);
            } finally {
                StepLimit.lift();
            }
        }
    }
}
