package org.puzzlebox.checker.internal.input;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.puzzlebox.Board;
import org.puzzlebox.LineBlock;

/**
 * Lines that probably hold a board each, and that are parsed by the thread that answers them.
 *
 * <p>A line that is no plain board, such as a header, may change what all later ones mean. So these lines count only up
 * to the first such line, and only if the pending lines before them had none. The reader then reads the rest its own way.
 */
public final class PendingLines<B extends Board> {
    private final String source;
    private final LineBlock block;
    private final LineBlock.Parser<B> parser;
    private final CompletableFuture<Extent> before;

    /** Is complete once the lines are parsed. */
    final CompletableFuture<Extent> extent = new CompletableFuture<>();

    /**
     * The lines that count.
     *
     * @param length their bytes
     * @param nextLine the number of the line after them
     * @param whole whether they are all the lines
     */
    record Extent(int lines, int length, long nextLine, boolean whole) {}

    PendingLines(String source, LineBlock block, LineBlock.Parser<B> parser, CompletableFuture<Extent> before) {
        this.source = source;
        this.block = block;
        this.parser = parser;
        this.before = before;
    }

    /** Returns the number of characters. */
    public int size() {
        return block.length();
    }

    /**
     * Returns an item with the boards that count, or no item if there are none. Some thread has to call this, once, since
     * the reader and all later lines wait for it.
     */
    public List<InputItem<B>> parse() {
        try {
            // Parsing comes before waiting for the earlier lines, or the threads would take turns.
            LineBlock.Parsed<B> parsed = block.parse(parser);
            Extent earlier = before.join();
            List<B> boards = earlier.whole ? parsed.values() : List.of();
            int length = earlier.whole ? parsed.length() : 0;
            extent.complete(new Extent(boards.size(), length, earlier.nextLine + boards.size(), length == size()));
            return boards.isEmpty()
                    ? List.of()
                    : List.of(new InputItem<>(source, earlier.nextLine, boards, "", length, true));
        } finally {
            // If the parser has failed, nobody is left waiting.
            extent.complete(new Extent(0, 0, 0, false));
        }
    }
}
