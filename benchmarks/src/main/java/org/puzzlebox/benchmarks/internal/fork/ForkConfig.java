package org.puzzlebox.benchmarks.internal.fork;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.checker.internal.run.SolverFactory;

/**
 * What a fork is to time.
 *
 * @param boardFile holds a board to a line, of which the first {@code boards} are timed
 * @param parts how many calls one pass over those boards is cut into
 * @param repeats how often a call solves its part
 * @param spareFile other boards, if the solver may meet each timed board only once. It then warms up on these
 * @param prefixes the numbers of boards, in rising order, on which slower rows are timed
 */
public record ForkConfig(
        SolverFactory solver,
        String boardFile,
        int boards,
        int parts,
        int repeats,
        @Nullable String spareFile,
        List<Integer> prefixes)
        implements Serializable {}
