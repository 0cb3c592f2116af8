package org.puzzlebox.checker.internal.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;

/** The boards that a search keeps: those of each {@link Niche}, and those with the highest value of each measure. */
final class Archive<B extends Board> {
    /** Of so many niches drawn, the one that the fewest boards have reached gives the parent. */
    private static final int TOURNAMENT = 4;

    private final Map<Niche, Elite<B>> niches = new LinkedHashMap<>();
    private final List<Elite<B>> pairs = new ArrayList<>();
    private final Map<String, Ladder<B>> ladders = new LinkedHashMap<>();

    /** The measure that last reached a new height, and so is the likeliest to go higher. */
    private @Nullable Ladder<B> rising;

    /** The cheapest board of a niche is the one to try. The latest is kept too, so that the search can drift. */
    private static final class Elite<B extends Board> {
        MeasuredBoard<B> cheapest;
        MeasuredBoard<B> latest;
        long visits;

        Elite(MeasuredBoard<B> board) {
            cheapest = board;
            latest = board;
        }

        void add(MeasuredBoard<B> board) {
            cheapest = board.steps() < cheapest.steps() ? board : cheapest;
            latest = board;
            visits++;
        }

        B either(Random random) {
            return (random.nextBoolean() ? cheapest : latest).board();
        }
    }

    /** The niches of one measure in order, and the boards with its highest value. */
    private static final class Ladder<B extends Board> {
        final NavigableMap<Integer, Elite<B>> levels = new TreeMap<>();
        int highest;
        Elite<B> extreme;

        Ladder(int value, MeasuredBoard<B> board) {
            highest = value;
            extreme = new Elite<>(board);
        }

        void add(int value, MeasuredBoard<B> board) {
            if (value > highest) {
                highest = value;
                extreme = new Elite<>(board);
            } else if (value == highest) {
                extreme.add(board);
            }
        }

        /** Each step down is half as likely, and is a way round an extreme that leads nowhere. */
        Elite<B> nearTheTop(Random random) {
            Elite<B> chosen = extreme;
            for (Elite<B> lower : levels.descendingMap().values()) {
                if (random.nextBoolean()) {
                    break;
                }
                chosen = lower;
            }
            return chosen;
        }
    }

    void add(MeasuredBoard<B> board) {
        for (Niche niche : Niche.of(board.measures())) {
            Elite<B> elite = niches.get(niche);
            if (elite == null) {
                elite = new Elite<>(board);
                niches.put(niche, elite);
                if (niche instanceof Niche.Pair) {
                    pairs.add(elite);
                }
            }
            elite.add(board);
            if (niche instanceof Niche.Value single) {
                int value = board.measures().getOrDefault(single.measure(), 0);
                Ladder<B> ladder = ladders.computeIfAbsent(single.measure(), unused -> new Ladder<>(value, board));
                ladder.levels.put(single.level(), elite);
                rising = value > ladder.highest ? ladder : rising;
                ladder.add(value, board);
            }
        }
    }

    boolean isEmpty() {
        return niches.isEmpty();
    }

    /** Picks a board to change: from a rare niche of two measures, or as often from near the top of one. */
    B parent(Random random) {
        return (!pairs.isEmpty() && random.nextBoolean()
                        ? rarePair(random)
                        : ladder(random).nearTheTop(random))
                .either(random);
    }

    private Elite<B> rarePair(Random random) {
        Elite<B> rarest = pairs.get(random.nextInt(pairs.size()));
        for (int i = 1; i < TOURNAMENT; i++) {
            Elite<B> other = pairs.get(random.nextInt(pairs.size()));
            rarest = other.visits < rarest.visits ? other : rarest;
        }
        return rarest;
    }

    private Ladder<B> ladder(Random random) {
        return rising != null && random.nextInt(3) == 0
                ? rising
                : List.copyOf(ladders.values()).get(random.nextInt(ladders.size()));
    }

    /** Returns the cheapest board of each niche. */
    List<MeasuredBoard<B>> elites() {
        return cheapest(niches, Function.identity());
    }

    /** Returns the cheapest board with the highest value of each measure. */
    List<MeasuredBoard<B>> extremes() {
        return cheapest(ladders, ladder -> ladder.extreme);
    }

    private <T> List<MeasuredBoard<B>> cheapest(Map<?, T> holders, Function<T, Elite<B>> elite) {
        return holders.values().stream()
                .map(holder -> elite.apply(holder).cheapest)
                .distinct()
                .toList();
    }
}
