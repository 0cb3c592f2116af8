package org.puzzlebox;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.puzzlebox.text.LayoutReader;

/** One question asked of one kind of board, found through {@link ServiceLoader}. */
public interface Puzzle<B extends Board, A> extends Question<B, A> {

    /** Says in one line what is asked. */
    String description();

    /**
     * Reads a board's {@linkplain Board#toLine one-line form}.
     *
     * @throws BoardFormatException if the text is no such board
     */
    B parse(String line);

    /** Returns a reader of whole files. By default it takes a board to a line, by the rules of {@link LayoutReader}. */
    default BoardReader<B> reader(TextInput input) {
        return LayoutReader.of(input, this::parse);
    }

    /** Returns the workloads. The first is named {@code default}, and every solver is quick on it. */
    List<Workload<B>> workloads();

    /** Returns the numbers by which {@code --set} and {@code --sweep} can describe a {@linkplain #workload workload}. */
    default List<Workload.Parameter> parameters() {
        return List.of();
    }

    /**
     * Returns the workload that has these values of its {@linkplain #parameters parameters}. Each is within its range.
     * One that is left out should be as in the default workload. The caller gives the workload its name.
     *
     * @throws IllegalArgumentException with the cause, for values that don't go together
     */
    default Workload<B> workload(Map<String, Integer> values) {
        return workloads().get(0);
    }

    /** Returns boards whose answers are known without any solver. */
    default List<Example<B>> examples() {
        return List.of();
    }

    /** Returns a finite stream of boards that expose rare faults, the most telling first. */
    default Stream<B> hardBoards() {
        return Stream.empty();
    }

    /** Returns all tiny boards, up to symmetry, the smallest first. Some thousands are enough. */
    default Stream<B> smallBoards() {
        return Stream.empty();
    }

    /**
     * Says what makes boards differ: a few named counts of a board and its solution, such as its size or the rounds
     * that it takes. A check changes boards with {@link #mutate}, and tries those that reach a new value or a new pair
     * of values.
     *
     * <p>A pass names the highest value of the first three measures, as in "up to 60 rounds", so keep them in order.
     * This is called for thousands of boards. Leave out a measure on a board where it would take long.
     */
    default Map<String, Integer> measures(B board) {
        return Map.of();
    }

    /**
     * Estimates how many steps a textbook method takes on a board, or returns 0 if there is no estimate. A step is one
     * simple statement, so Python takes about ten million in a second. A check prefers boards that take few, so that a
     * slow solution can pass.
     *
     * @param most the count may stop once it is higher than this
     */
    default long steps(B board, long most) {
        return 0;
    }

    /** Returns boards that are strictly simpler than this one, the simplest first, for shrinking a failure. */
    default Stream<B> smaller(B board) {
        return Stream.empty();
    }

    /**
     * Returns a board that differs a little from this one, for the search for new {@linkplain #measures measures} or
     * for a solver's slowest board. Where there is none, that search tries fresh boards.
     */
    default Optional<B> mutate(B board, Random random) {
        return Optional.empty();
    }

    /** Returns a board alone for people to read, without a final line end. */
    default String draw(B board, Style style) {
        return board.toLine();
    }

    /** Returns the options that {@code --set KEY=VALUE} can give: a few words on each, by its key. */
    default Map<String, String> options() {
        return Map.of();
    }

    /**
     * Returns this puzzle with some of its {@linkplain #options options} set. Its solvers are
     * {@linkplain Solver#configure told} too, but may ignore them.
     *
     * @throws IllegalArgumentException with the cause, for a value that makes no sense
     */
    default Puzzle<B, A> with(Map<String, String> settings) {
        return this;
    }

    /** Returns how much there is to do on a board, for charts of time against size. */
    default int size(B board) {
        return board.toLine().length();
    }

    /** Returns whether a program's line is as good as a right answer. By default it must be that answer's own line. */
    default boolean isAsGood(B board, A right, String line) {
        return line.equals(line(board, right));
    }

    /** Returns the form in which LeetCode poses this puzzle, if it does. */
    default Optional<LeetCodeProblem<B, ?>> leetCode() {
        return Optional.empty();
    }

    /**
     * A board with a known answer.
     *
     * @param answer the answer's {@linkplain Question#line one-line form}
     */
    record Example<B extends Board>(B board, String answer) {}
}
