package org.puzzlebox.sudoku.internal.solve;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.sudoku.Grid;

/**
 * Knuth's Algorithm X on linked lists ("Dancing Links", 2000): meets the constraint with the fewest candidates first.
 *
 * <p>Nodes {@code 4c} to {@code 4c + 3} are candidate {@code c} in its four constraints' lists. The heads of those
 * lists come after them, and are themselves in a ring with the root. An unlinked node keeps its own links, so putting
 * nodes back in reverse order undoes any step.
 */
final class DancingLinks {
    private final ExactCover cover;
    private final int heads;
    private final int root;
    private final int[] up;
    private final int[] down;
    private final int[] left;
    private final int[] right;
    private final int[] length;
    private final boolean[] picked;
    private final SearchCounts work;
    private long found;
    private @Nullable Grid first;

    private DancingLinks(ExactCover cover, SearchCounts work) {
        this.cover = cover;
        this.work = work;
        heads = 4 * cover.candidates;
        root = cover.constraints;
        up = new int[heads + root];
        down = new int[heads + root];
        left = new int[root + 1];
        right = new int[root + 1];
        length = new int[root];
        picked = new boolean[cover.candidates];
        Arrays.setAll(left, i -> i == 0 ? root : i - 1);
        Arrays.setAll(right, i -> i == root ? 0 : i + 1);
        Arrays.setAll(up, i -> i);
        Arrays.setAll(down, i -> i);
        for (int node = 0; node < heads; node++) {
            down[node] = heads + cover.constraintsOf[node];
            up[node] = up[down[node]];
            link(node);
        }
    }

    static Tally search(Grid grid, long limit) {
        return search(grid, limit, new SearchCounts());
    }

    static Tally search(Grid grid, long limit, SearchCounts work) {
        Optional<DancingLinks> links = ExactCover.of(grid).map(cover -> new DancingLinks(cover, work));
        links.ifPresent(search -> search.pick(limit));
        return links.map(search -> new Tally(search.found, search.first)).orElse(new Tally(0, null));
    }

    private void pick(long limit) {
        Algorithm.checkInterrupt(found);
        work.positions++;
        int best = right[root];
        if (best == root) {
            first = found++ == 0 ? cover.solution(candidate -> picked[candidate]) : first;
            return;
        }
        for (int constraint = right[best]; constraint != root && length[best] > 1; constraint = right[constraint]) {
            best = length[constraint] < length[best] ? constraint : best;
        }
        work.guesses += length[best] > 1 ? 1 : 0;
        remove(best);
        for (int node = down[heads + best]; node < heads && found < limit; node = down[node]) {
            picked[node / 4] = true;
            for (int i = 1; i < 4; i++) {
                remove(cover.constraintsOf[node ^ i]);
            }
            pick(limit);
            for (int i = 3; i > 0; i--) {
                restore(cover.constraintsOf[node ^ i]);
            }
            picked[node / 4] = false;
        }
        restore(best);
    }

    /** Takes out a constraint, and its candidates from their other constraints. */
    private void remove(int constraint) {
        right[left[constraint]] = right[constraint];
        left[right[constraint]] = left[constraint];
        for (int node = down[heads + constraint]; node < heads; node = down[node]) {
            for (int i = 1; i < 4; i++) {
                down[up[node ^ i]] = down[node ^ i];
                up[down[node ^ i]] = up[node ^ i];
                length[cover.constraintsOf[node ^ i]]--;
            }
        }
    }

    private void restore(int constraint) {
        for (int node = up[heads + constraint]; node < heads; node = up[node]) {
            for (int i = 3; i > 0; i--) {
                link(node ^ i);
            }
        }
        right[left[constraint]] = constraint;
        left[right[constraint]] = constraint;
    }

    private void link(int node) {
        down[up[node]] = node;
        up[down[node]] = node;
        length[cover.constraintsOf[node]]++;
    }
}
