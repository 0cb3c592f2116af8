package org.puzzlebox.zuma.internal.bounded;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.zuma.Move;
import org.puzzlebox.zuma.Outcome;
import org.puzzlebox.zuma.ZumaBoard;
import org.puzzlebox.zuma.internal.solve.Rules;

/** Holds lemmas 5 to 9 of docs/zuma-proof.md, and the paths that small boards do not take, to unpruned search. */
class SearchLemmasTest {
    private static final int IMPOSSIBLE = 99;

    private static Stream<ZumaBoard> boards(int count) {
        Random random = new Random(14);
        return Stream.generate(() -> new ZumaBoard(
                        Rules.settle(balls(random, 2 + random.nextInt(11), 2 + random.nextInt(2))),
                        balls(random, 3 + random.nextInt(3), 3)))
                .filter(board -> !board.row().isEmpty())
                .limit(count);
    }

    private static String balls(Random random, int count, int colours) {
        return random.ints(count, 'A', 'A' + colours)
                .mapToObj(Character::toString)
                .collect(joining());
    }

    /** Returns the fewest moves, if they are at most so many. */
    private static int unpruned(ZumaBoard board, int most) {
        Set<ZumaBoard> level = Set.of(new ZumaBoard(board.row(), Rules.sorted(board.hand())));
        for (int moves = 1; moves <= most; moves++) {
            Set<ZumaBoard> next = new HashSet<>();
            for (ZumaBoard now : level) {
                for (int held = 0; held < now.hand().length(); held = Rules.endOfRun(now.hand(), held)) {
                    for (int at = 0; at <= now.row().length(); at++) {
                        String row = Rules.play(now.row(), now.hand().charAt(held), at);
                        if (row.isEmpty()) {
                            return moves;
                        }
                        next.add(new ZumaBoard(row, Rules.without(now.hand(), held)));
                    }
                }
            }
            level = next;
        }
        return IMPOSSIBLE;
    }

    private static Groupings loaded(Position position) {
        Groupings groupings = new Groupings(position, new Fronts(Fronts.CAPACITY));
        groupings.load(position);
        groupings.restart(new Needs(position, -1));
        return groupings;
    }

    private static int cheapest(Groupings groupings, Groupings.Model model, int budget) {
        int entry = groupings.cheapest(model, budget);
        return entry == Groupings.NO_GROUPING ? IMPOSSIBLE : groupings.cost(entry);
    }

    private static int steps(ZumaBoard board, int capacity, boolean tracksAll) {
        Position position = Position.of(board);
        int steps = new Search(new Groupings(position, new Fronts(capacity)), position, tracksAll)
                .run()
                .steps();
        return steps < 0 ? IMPOSSIBLE : steps;
    }

    @Test
    void eachBoundIsBelowTheNextAndBelowEveryPlay() {
        boards(600).forEach(board -> {
            Position position = Position.of(board);
            ToIntFunction<Groupings.Model> cost = model -> cheapest(loaded(position), model, position.held());
            int count = Math.min(IMPOSSIBLE, loaded(position).load(position));
            int loose = cost.applyAsInt(Groupings.Model.LOOSE);
            int necessary = cost.applyAsInt(Groupings.Model.NECESSARY);
            assertThat(List.of(count, loose, necessary, unpruned(board, 5)))
                    .as(board.toLine())
                    .isSorted();
            assertThat(List.of(
                            necessary,
                            cost.applyAsInt(Groupings.Model.SUFFICIENT),
                            cost.applyAsInt(Groupings.Model.WHOLE_RUNS)))
                    .as(board.toLine())
                    .isSorted();
        });
    }

    @Test
    void aFrontThatWasStoredUnderAnotherBudgetGivesTheSameAnswer() {
        boards(300)
                .map(board -> new ZumaBoard(board.row(), board.hand().repeat(2)))
                .forEach(board -> {
                    Position position = Position.of(board);
                    Groupings shared = loaded(position);
                    for (int budget : new int[] {2, 6, 3, 5, 1, 4}) {
                        int allowed = Math.min(budget, position.held());
                        assertThat(cheapest(shared, Groupings.Model.NECESSARY, allowed))
                                .as("%s within %s", board, allowed)
                                .isEqualTo(cheapest(loaded(position), Groupings.Model.NECESSARY, allowed));
                    }
                });
    }

    @Test
    void fullTablesAndUntrackedColoursChangeNoAnswer() {
        boards(300)
                .forEach(board -> assertThat(List.of(steps(board, 4, true), steps(board, Fronts.CAPACITY, false)))
                        .as(board.toLine())
                        .containsOnly(unpruned(board, 5)));
        Position position = Position.of(new ZumaBoard("AABBCCAB", "AABBC"));
        Groupings cramped = new Groupings(position, new Fronts(4));
        cramped.load(position);
        cramped.restart(new Needs(position, -1));
        assertThatThrownBy(() -> cramped.cheapest(Groupings.Model.NECESSARY, 5)).isInstanceOf(Fronts.Full.class);
    }

    @Test
    void aHandOfMoreThanTenBallsIsAsExact() {
        boards(150)
                .map(board -> new ZumaBoard(board.row(), board.hand() + "BBBBBCCCCC"))
                .forEach(board -> {
                    int steps = steps(board, Fronts.CAPACITY, false);
                    assertThat(steps).as(board.toLine()).isEqualTo(steps(board, Fronts.CAPACITY, true));
                    assertThat(unpruned(board, 4)).as(board.toLine()).isEqualTo(steps > 4 ? IMPOSSIBLE : steps);
                });
    }

    @Test
    void aReplayRefusesMovesThatDoNotClear() {
        Position position = Position.of(new ZumaBoard("AABB", "AAB"));
        assertThat(position.isClearedBy(List.of(new Move('A', 0), new Move('B', 0))))
                .isTrue();
        assertThat(position.isClearedBy(List.of(new Move('A', 4), new Move('B', 2))))
                .isTrue();
        assertThat(position.isClearedBy(List.of(new Move('A', 3), new Move('B', 2))))
                .isFalse();
        assertThat(position.isClearedBy(List.of(new Move('A', 0), new Move('B', 3))))
                .isFalse();
    }

    @Test
    void theShortcutSettlesMostSmallBoardsAndAgreesWithTheSearch() {
        Shortcut shortcut = new Shortcut();
        Random random = new Random(9);
        int settled = 0;
        for (int i = 0; i < 3000; i++) {
            int colours = 2 + random.nextInt(5);
            // Both limits are crossed: 32 balls in the row, and 64 parts of the hand.
            ZumaBoard board = new ZumaBoard(
                    "A" + Rules.settle("B" + balls(random, random.nextInt(i % 10 == 0 ? 45 : 14), colours)),
                    balls(random, random.nextInt(10), colours));
            Position position = Position.of(board);
            Outcome outcome = position.row.length == 0 ? null : shortcut.solve(position);
            if (outcome != null) {
                settled++;
                assertThat(outcome.steps() < 0 ? IMPOSSIBLE : outcome.steps())
                        .as(board.toLine())
                        .isEqualTo(steps(board, Fronts.CAPACITY, true));
                assertThat(position.isClearedBy(outcome.moves())).isEqualTo(outcome.steps() > 0);
            }
        }
        assertThat(settled).isBetween(2000, 2990);
    }
}
