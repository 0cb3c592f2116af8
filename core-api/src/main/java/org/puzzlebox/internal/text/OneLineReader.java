package org.puzzlebox.internal.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.TextInput;

/** Reads a board to a line, with blank lines and {@code #} comments, and what {@code --format json} wrote. */
public final class OneLineReader<B extends Board> implements BoardReader<B> {
    private final TextInput input;
    private final Function<String, B> parse;

    /** Takes the parser of the one-line form. */
    public OneLineReader(TextInput input, Function<String, B> parse) {
        this.input = input;
        this.parse = parse;
    }

    @Override
    public Optional<B> next() throws IOException {
        try {
            while (input.peek(0) >= 0) {
                if (input.peekLine(9).equals("{\"board\":")) {
                    return new JsonBoards<B>(input, parse::apply).next();
                }
                String line = requireNonNull(input.readLine()).strip();
                if (!line.isEmpty() && !line.startsWith("#")) {
                    return Optional.of(parse.apply(line));
                }
            }
            return Optional.empty();
        } catch (BoardFormatException e) {
            throw e.orAt(input.line());
        }
    }
}
