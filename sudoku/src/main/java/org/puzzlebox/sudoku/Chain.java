package org.puzzlebox.sudoku;

import java.util.List;
import java.util.stream.Stream;

/**
 * An assumption and what follows from it, link by link. {@link Hint#chains} says how chains prove a hint.
 *
 * @param assumption what the chain supposes
 * @param links the inferences in order. Every premise is the assumption or the conclusion of an earlier link. There are
 *     none if the assumption is already what was to be shown
 */
public record Chain(Claim assumption, List<Link> links) {
    /** Makes a chain with its own copy of the links. */
    public Chain {
        links = List.copyOf(links);
    }

    /** Returns the claim in which the chain ends. */
    public Claim conclusion() {
        return links.isEmpty() ? assumption : links.get(links.size() - 1).conclusion();
    }

    /** Returns the chain in words for a player: a sentence for the assumption, and then one for each link. */
    public List<String> sentences() {
        return Stream.concat(
                        Stream.of("Suppose that " + assumption + "."),
                        links.stream().map(Link::sentence))
                .toList();
    }

    /** Returns the sentences, one to a line, with the links indented. */
    @Override
    public String toString() {
        return String.join("\n  ", sentences());
    }
}
