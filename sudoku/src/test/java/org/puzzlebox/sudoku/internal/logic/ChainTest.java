package org.puzzlebox.sudoku.internal.logic;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.sudoku.Candidate;
import org.puzzlebox.sudoku.Chain;
import org.puzzlebox.sudoku.Claim;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.Hint;
import org.puzzlebox.sudoku.Link;
import org.puzzlebox.sudoku.Play;
import org.puzzlebox.sudoku.Sudoku;
import org.puzzlebox.sudoku.internal.SolvePuzzle;

/** Checks chains as a player would: by the pencil marks alone, with no look at the solution or at the search. */
class ChainTest {
    /** The Easter Monster, by JPF. It needs the patterns of "dynamic forcing chains plus". */
    private static final Grid MONSTER =
            Grid.parse("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");

    private static final Pattern CHAIN_TECHNIQUE = Pattern.compile("chain|cycle|Nishio");
    private static final Pattern UNIT = Pattern.compile("(row|column|box) \\d");

    private final Set<String> techniques = new HashSet<>();
    private final Set<Link.Kind> kinds = EnumSet.noneOf(Link.Kind.class);

    private static Stream<Grid> puzzles(long seed, int count) {
        return new SolvePuzzle().workloads().get(0).boards(seed).limit(count);
    }

    @Test
    void everyLinkIsATrueInferenceAndEveryChainEndsInTheConclusion() {
        puzzles(17, 400).forEach(this::checkEveryStep);
        checkHints(Play.of(MONSTER));
        assertThat(techniques)
                .containsExactlyInAnyOrder(
                        "X-cycle",
                        "X-chain",
                        "Y-cycle",
                        "cycle",
                        "forcing chain",
                        "Nishio",
                        "multiple forcing chains",
                        "dynamic forcing chains",
                        "dynamic forcing chains plus");
    }

    /** Few hints need a pattern inside a chain, so this takes the chains straight from the search. */
    @Test
    void everyPatternThatTheSearchUsesIsATrueInference() {
        Stream.concat(Stream.of(MONSTER), puzzles(19, 2)).forEach(puzzle -> {
            Play play = Play.of(puzzle);
            Map<String, Set<Candidate>> groups = groups(play);
            Web web = new Web(new Marks(puzzle), Web.AS_IT_STANDS);
            Chains search = new Chains(web, Chains.Links.PLUS);
            for (int assumption = 0; assumption < 2 * web.size(); assumption += 11) {
                search.follow(assumption, Integer.MAX_VALUE);
                Chain chain = new Proofs(web).chain(search, Arrays.copyOf(search.reached, search.count));
                assertThat(checkLinks(chain, groups, play)).hasSize(search.count);
            }
        });
        assertThat(kinds).containsExactly(Link.Kind.values());
    }

    @Test
    void chainsRestOnThePlayersOwnMarks() {
        Random random = new Random(4);
        puzzles(18, 100).forEach(puzzle -> {
            Grid solution = Sudoku.solve(puzzle).solution().orElseThrow();
            Play play = Play.of(puzzle);
            for (int cell : random.ints(4, 0, 81).toArray()) {
                List<Integer> digits =
                        new ArrayList<>(random.ints(6, 1, 10).boxed().toList());
                digits.add(solution.get(cell / 9, cell % 9));
                play = play.mark(cell / 9, cell % 9, digits);
            }
            checkHints(play);
        });
        assertThat(techniques).contains("forcing chain");
    }

    @Test
    void aChainReadsAsSentences() {
        Play play = Play.of(
                Grid.parse("8.....4...4.8.3.......263.7...152...1.5.4.7.6.........2..67......8...5...57....4."));
        Hint hint = play.hint().orElseThrow();
        while (!hint.technique().equals("X-chain")) {
            play = play.follow(hint);
            hint = play.hint().orElseThrow();
        }
        assertThat(hint).hasToString("""
                X-chain (6.6): If r4c8 is not 3, a chain shows that r9c1 is 3, so r4c1 can't be 3.
                Suppose that r4c8 is not 3.
                  r4c8 is not 3, so r7c8 is 3, the last place for 3 in column 8.
                  r7c8 is 3, so r7c2 is not 3, as both are in row 7.
                  r7c2 is not 3, so r9c1 is 3, the last place for 3 in box 7.
                  r9c1 is 3, so r4c1 is not 3, as both are in column 1.
                Suppose that r4c8 is 3.
                  r4c8 is 3, so r4c1 is not 3, as both are in row 4.""");
    }

    @Test
    void aHintCanBeMadeWithNoChains() {
        List<Candidate> one = List.of(new Candidate(0, 2, 4));
        Hint hint = new Hint("naked single", 2.3, one, one, List.of(), "r1c3 is 4.");
        assertThat(hint.chains()).isEmpty();
        assertThat(hint).hasToString("naked single (2.3): r1c3 is 4.");
    }

    private void checkHints(Play start) {
        Play play = start;
        for (Optional<Hint> hint = play.hint(); hint.isPresent(); hint = play.hint()) {
            check(hint.get(), play);
            play = play.follow(hint.get());
        }
    }

    /** The rater takes many steps at once, so this sees far more chains than the hints have. */
    private void checkEveryStep(Grid puzzle) {
        List<List<Hint>> rounds = new ArrayList<>();
        var unused = Rater.explain(puzzle, rounds::add);
        Play play = Play.of(puzzle);
        for (List<Hint> round : rounds) {
            Play before = play;
            for (Hint hint : round) {
                check(hint, before);
                play = play.follow(hint);
            }
        }
    }

    private void check(Hint hint, Play play) {
        assertThat(!hint.chains().isEmpty())
                .as("%s", hint)
                .isEqualTo(CHAIN_TECHNIQUE.matcher(hint.technique()).find());
        if (hint.chains().isEmpty()) {
            return;
        }
        techniques.add(hint.technique());
        Map<String, Set<Candidate>> groups = groups(play);
        List<Claim> effects = Stream.concat(
                        hint.placed().stream().map(each -> new Claim(each, true)),
                        hint.removed().stream().map(each -> new Claim(each, false)))
                .toList();
        for (Chain chain : hint.chains()) {
            List<Claim> claims = checkLinks(chain, groups, play);
            boolean proves = hint.chains().size() == 1
                    ? claims.contains(chain.conclusion().opposite())
                            && effects.equals(List.of(chain.assumption().opposite()))
                    : claims.subList(claims.size() - effects.size(), claims.size())
                            .equals(effects);
            require(proves, "the end of a chain", hint, play);
        }
        require(hint.chains().size() == 1 || coversAllCases(hint.chains(), groups), "the assumptions", hint, play);
    }

    /** Returns all claims of the chain in order. */
    private List<Claim> checkLinks(Chain chain, Map<String, Set<Candidate>> groups, Play play) {
        List<Claim> claims = new ArrayList<>(List.of(chain.assumption()));
        for (Link link : chain.links()) {
            kinds.add(link.kind());
            require(!link.premises().isEmpty() && claims.containsAll(link.premises()), link, chain, play);
            require(follows(link, groups) && wordsAgree(link, groups), link, chain, play);
            claims.add(link.conclusion());
        }
        for (Claim claim : claims) {
            Candidate it = claim.candidate();
            require(groups.getOrDefault(cellOf(it), Set.of()).contains(it), claim, chain, play);
        }
        return claims;
    }

    private static void require(boolean right, Object what, Object whole, Play play) {
        assertThat(right)
                .withFailMessage(() -> "Wrong: " + what + "\n" + whole + "\n" + play.save())
                .isTrue();
    }

    /** Returns the sets of marks of which exactly one is right, by names such as "r1c2" and "7 in box 3". */
    private static Map<String, Set<Candidate>> groups(Play play) {
        Map<String, Set<Candidate>> groups = new HashMap<>();
        for (int cell = 0; cell < 81; cell++) {
            for (int digit : play.candidates(cell / 9, cell % 9)) {
                Candidate mark = new Candidate(cell / 9, cell % 9, digit);
                for (String name : groupsOf(mark)) {
                    groups.computeIfAbsent(name, unused -> new HashSet<>()).add(mark);
                }
            }
        }
        return groups;
    }

    private static Set<String> groupsOf(Candidate mark) {
        return Set.of(
                cellOf(mark),
                mark.digit() + " in row " + (mark.row() + 1),
                mark.digit() + " in column " + (mark.column() + 1),
                mark.digit() + " in box " + (mark.row() / 3 * 3 + mark.column() / 3 + 1));
    }

    private static String cellOf(Candidate mark) {
        return "r" + (mark.row() + 1) + "c" + (mark.column() + 1);
    }

    private static boolean exclude(Candidate one, Candidate other) {
        boolean row = one.row() == other.row();
        boolean column = one.column() == other.column();
        boolean box = one.row() / 3 == other.row() / 3 && one.column() / 3 == other.column() / 3;
        return one.digit() == other.digit() ? !(row && column) && (row || column || box) : row && column;
    }

    private static Set<Candidate> premises(Link link) {
        return link.premises().stream().map(Claim::candidate).collect(toSet());
    }

    private static boolean follows(Link link, Map<String, Set<Candidate>> groups) {
        Candidate end = link.conclusion().candidate();
        boolean weak = link.kind() == Link.Kind.WEAK;
        boolean strong = link.kind() == Link.Kind.STRONG;
        if (link.conclusion().holds() != strong
                || link.premises().stream().anyMatch(premise -> premise.holds() != weak)
                || link.pattern().isEmpty() != (weak || strong)) {
            return false;
        } else if (weak) {
            return link.premises().size() == 1 && exclude(link.premises().get(0).candidate(), end);
        }
        Set<Candidate> pattern = strong ? Set.of(end) : Set.copyOf(link.pattern());
        // These are the groups of which the premises leave nothing but the pattern. Each has its right mark there.
        List<Set<Candidate>> left = pattern.stream()
                .flatMap(mark -> groupsOf(mark).stream())
                .<Set<Candidate>>map(name -> Sets.difference(groups.getOrDefault(name, Set.of()), premises(link)))
                .filter(rest -> !rest.isEmpty() && pattern.containsAll(rest))
                .distinct()
                .toList();
        return strong
                ? !left.isEmpty()
                : hasItsShape(link)
                        && Sets.cartesianProduct(left).stream()
                                .filter(picks -> picks.stream().noneMatch(pick -> excludesAny(pick, picks)))
                                .allMatch(picks -> excludesAny(end, picks));
    }

    private static boolean excludesAny(Candidate mark, List<Candidate> others) {
        return others.stream().anyMatch(other -> exclude(mark, other));
    }

    private static boolean hasItsShape(Link link) {
        Set<String> cells = link.pattern().stream().map(ChainTest::cellOf).collect(toSet());
        long digits = link.pattern().stream().map(Candidate::digit).distinct().count();
        boolean inside = cells.contains(cellOf(link.conclusion().candidate()));
        return switch (link.kind()) {
            case LOCKED_CANDIDATES -> digits == 1 && cells.size() <= 3;
            case NAKED_PAIR -> digits == 2 && cells.size() == 2 && !inside;
            case HIDDEN_PAIR -> digits == 2 && cells.size() == 2;
            default -> digits == 1 && cells.size() == 4;
        };
    }

    /** The sentence names every cell of the link, and the units that it names are ones in which the link holds. */
    private static boolean wordsAgree(Link link, Map<String, Set<Candidate>> groups) {
        Candidate end = link.conclusion().candidate();
        Set<Candidate> marks = new HashSet<>(premises(link));
        marks.addAll(link.pattern());
        marks.add(end);
        return marks.stream().allMatch(mark -> link.sentence().contains(cellOf(mark)))
                && UNIT.matcher(link.sentence())
                        .results()
                        .map(MatchResult::group)
                        .allMatch(unit -> marks.stream()
                                .map(mark -> groups.get(mark.digit() + " in " + unit))
                                .anyMatch(group -> group != null
                                        && (link.kind() == Link.Kind.WEAK
                                                ? group.containsAll(marks)
                                                : marks.containsAll(group))));
    }

    private static boolean coversAllCases(List<Chain> chains, Map<String, Set<Candidate>> groups) {
        Set<Claim> cases = chains.stream().map(Chain::assumption).collect(toSet());
        return cases.stream().allMatch(Claim::holds)
                ? groups.containsValue(cases.stream().map(Claim::candidate).collect(toSet()))
                : cases.stream().allMatch(each -> cases.contains(each.opposite()));
    }
}
