package org.puzzlebox.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.LineBlock;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Printable;

/**
 * Reads boards by the rules that hold for every puzzle, and leaves to a subclass only what a board looks like.
 *
 * <p>This class takes care of blank lines, comments, labels such as {@code Output:}, nested lists in JSON or in a
 * program's source, tables with a header, grids with labels, problem statements, titles and footers. Every line ends as a board, as one of those, or as a
 * {@link BoardFormatException} with its line. The boards never depend on how the bytes arrive.
 *
 * <p>Only {@link #parse} has to be written. With it alone, any other line is a board in its one-line form.
 */
public abstract class LayoutReader<B extends Board> implements BoardReader<B> {
    /** So many lines of words in a row are a fault, whatever follows them. */
    private static final int MOST_WORDS = 100;

    /** The text being read. */
    protected final TextInput input;

    private final Deque<BoardReader<B>> pending = new ArrayDeque<>();
    private final List<Words> words = new ArrayList<>();
    private final Markup markup;
    private @Nullable Columns columns;
    private boolean started;
    private boolean lastWasOneLine;

    /** Whether the last board came from {@link #plain(byte[], int, int)}. More such lines then need none of the other rules. */
    private boolean lastWasPlain;

    /** Whether an output was the last thing given, so that a problem statement's text follows. */
    private boolean afterExample;

    /** A line of words after a board on one line. What comes next tells whether it stands in a board's place. */
    private record Words(long line, String text) {}

    /** Reads from the input's current position. */
    protected LayoutReader(TextInput input) {
        this.input = input;
        this.markup = new Markup(input);
    }

    /** Returns a reader for boards that have only a one-line form, which a parser reads. */
    public static <B extends Board> BoardReader<B> of(TextInput input, Function<String, B> parser) {
        return new LayoutReader<B>(input) {
            @Override
            protected B parse(String text) {
                return parser.apply(text);
            }

            // The one-line form may look like a list or a label itself.
            @Override
            protected @Nullable B plain(String line) {
                try {
                    return line.startsWith("{\"board\":") ? null : parse(line.strip());
                } catch (BoardFormatException e) {
                    return null;
                }
            }
        };
    }

    /** Reads a board that is one string. This and the methods below throw {@link BoardFormatException}. */
    protected abstract B parse(String text);

    /** Reads the board of a JSON object or a table's row. Its other fields are there by their lower-case names. */
    protected B parse(String board, Function<String, @Nullable String> fields) {
        return parse(board);
    }

    /** Makes a board of a list of equally long rows, whose cells are whole numbers or come from {@link #cell}. */
    protected B parse(int[][] rows) {
        throw new BoardFormatException("expected a board as a string, but found a grid");
    }

    /** Returns the value of a cell in a list that is not a plain whole number, or a negative number if it has none. */
    protected int cell(String text) {
        return Cells.wholeNumber(text);
    }

    /**
     * Returns the board of a line in the usual form, or null; it never throws. It is asked first, so that such lines are
     * quick.
     */
    protected @Nullable B plain(String line) {
        return null;
    }

    /**
     * Does the same without making a string, for a reader that needs the speed. The line is the UTF-8 from one index up
     * to another, in an array that must be neither kept nor changed. A line that gets null here goes to
     * {@link #plain(String)}.
     *
     * <p>Once this has read a board, several threads call it at once on the lines ahead. So it must change nothing.
     */
    protected @Nullable B plain(byte[] bytes, int from, int to) {
        return null;
    }

    /**
     * Reads one or more lines that are none of the above, and gives their boards to {@link #add}.
     *
     * @param line the first of them, which is still to be read from the input
     * @return false if it has read one line, and that holds only words
     */
    protected boolean read(String line) throws IOException {
        String text = requireNonNull(input.readLine());
        Find<B> find = Find.of(() -> parse(text.strip()), input.line());
        if (!find.isBoard() && markup.isFound() && Prose.isProse(text)) {
            return false;
        }
        add(find::get);
        return true;
    }

    /**
     * Returns whether a line that starts as a comment does is a board, or its first row, all the same. By default it is
     * if {@link #parse} takes it for one, or if it has no look of a comment.
     */
    protected boolean startsBoard(String comment) {
        return CommentOrBoard.isBoard(comment, this::parse);
    }

    /** Gives out a board next, or the fault that making it throws. */
    protected final void add(Supplier<B> board) {
        Iterator<Supplier<B>> once = Iterators.singletonIterator(board);
        long line = input.line();
        addAll(() -> {
            try {
                return once.hasNext() ? Optional.of(once.next().get()) : Optional.empty();
            } catch (BoardFormatException e) {
                throw e.orAt(line);
            }
        });
    }

    /** Gives out all boards of another reader next. */
    protected final void addAll(BoardReader<B> boards) {
        pending.add(boards);
    }

    /** Returns whether a board, good or bad, has been met. */
    protected final boolean started() {
        return started;
    }

    /** Returns the next line of a board that has several, without reading it, or null if another rule takes it. */
    protected final @Nullable String peekRow() throws IOException {
        String line = markup.peekLine(TextInput.MAX_LINE);
        return input.peek(0) < 0 || Marks.isLabel(line) || Marks.listStart(line) >= 0 ? null : line;
    }

    /** Returns whether a line is a comment. */
    protected static boolean isComment(String line) {
        return Marks.isComment(line);
    }

    @Override
    public final Optional<B> next() throws IOException {
        lastWasPlain = false;
        try {
            while (true) {
                for (; !pending.isEmpty(); pending.remove()) {
                    Optional<B> board = pending.element().next();
                    if (board.isPresent()) {
                        return board;
                    }
                }
                if (input.peek(0) < 0) {
                    words.removeIf(each -> Marks.isFooter(each.text));
                    if (words.isEmpty()) {
                        return Optional.empty();
                    }
                    refuseWords();
                    continue;
                }
                String line = input.peekLine(TextInput.MAX_LINE);
                if (line.isEmpty() || Marks.isComment(line)) {
                    readComment(line);
                    continue;
                }
                B board = columns != null || !words.isEmpty() || line.length() == TextInput.MAX_LINE
                        ? null
                        : readPlain(line);
                if (board != null) {
                    input.skipLine();
                    started = true;
                    afterExample = false;
                    return Optional.of(board);
                }
                readOther(line);
            }
        } catch (BoardFormatException e) {
            started = true;
            throw e.orAt(input.line());
        }
    }

    @Override
    public final Optional<LineBlock.Parser<B>> lineParser() {
        if (!lastWasPlain) {
            return Optional.empty();
        }
        // Lines of the same kind as the last leave this reader as it is.
        boolean lists = !lastWasOneLine;
        return Optional.of((bytes, from, to) ->
                Marks.mayStartComment(bytes[from]) || (bytes[from] == '[') != lists ? null : plain(bytes, from, to));
    }

    private @Nullable B readPlain(String line) {
        byte[] bytes = line.getBytes(UTF_8);
        B quick = plain(bytes, 0, bytes.length);
        lastWasPlain = quick != null;
        B board = lastWasPlain ? quick : plain(line);
        if (board != null) {
            // As in readOther, words may follow a list.
            lastWasOneLine = bytes[0] != '[';
        }
        return board;
    }

    private void readComment(String line) throws IOException {
        if (afterExample && Marks.skipCode(input, line)) {
            return;
        }
        boolean board;
        try {
            board = !line.isEmpty() && startsBoard(line);
        } catch (BoardFormatException e) {
            input.skipLine();
            throw e;
        }
        if (board) {
            readText(line, null);
        } else {
            input.skipLine();
        }
    }

    private void readOther(String line) throws IOException {
        if (!started && line.indexOf('\0') >= 0) {
            throw new IOException("this is a binary file, not text");
        } else if (markup.strip(line).length() < line.length()) {
            return; // What is left of the line comes round again.
        } else if ((line.isBlank() && (line.indexOf('\t') < 0 || markup.isFound()))
                || (columns != null && columns.isRule(line))) {
            input.skipLine();
            return;
        } else if (Marks.isLabel(line)) {
            markup.expect();
            afterExample = !Marks.skipLabel(input, markup, line);
            lastWasOneLine &= !afterExample;
            return;
        }
        Columns header = Columns.ofHeader(line, started || columns != null);
        int list = Marks.listStart(line);
        if (header != null && header.isCertain()) {
            input.skipLine();
            columns = header;
        } else if (columns != null && columns.holds(line)) {
            List<String> row = columns.readRow(input, this::makesBoard);
            if (!row.stream().allMatch(cell -> Cells.trim(cell).isEmpty())) {
                Columns table = columns;
                add(() -> table.board(row, this));
                met(true);
            }
        } else if (list >= 0) {
            for (int i = 0; i < list; i++) {
                input.read();
            }
            addAll(new NestedLists<>(input, markup, this));
            met(false);
        } else {
            readText(line, header);
        }
    }

    private void readText(String line, @Nullable Columns header) throws IOException {
        long start = input.offset();
        long end = start + line.length() + 2;
        try {
            if (new LabelledGrid<>(input, this).read(line) || read(line)) {
                if (!pending.isEmpty()) {
                    met(input.offset() <= end);
                }
            } else if (header != null && makesBoard(header, input.peekLine(TextInput.MAX_LINE))) {
                columns = header;
            } else if (lastWasOneLine
                    && !Marks.isHeading(line)
                    && words.add(new Words(input.line(), line))
                    && words.size() > MOST_WORDS) {
                refuseWords();
            }
        } catch (BoardFormatException e) {
            if (input.offset() == start && line.length() < TextInput.MAX_LINE) {
                input.skipLine(); // A subclass may throw before it has read the line.
            }
            add(() -> {
                throw e;
            });
            met(true);
        }
    }

    private boolean makesBoard(Columns table, String line) {
        try {
            return table.holds(line) && table.board(table.split(line), this) != null;
        } catch (BoardFormatException e) {
            return false;
        }
    }

    /** Words above a board of several lines are its title. Between boards of one line, they would shift the answers. */
    private void met(boolean oneLine) {
        if (oneLine) {
            List<BoardReader<B>> boards = List.copyOf(pending);
            pending.clear();
            refuseWords();
            pending.addAll(boards);
        }
        words.clear();
        started = true;
        afterExample = false;
        lastWasOneLine = oneLine;
    }

    private void refuseWords() {
        for (Words each : words) {
            add(() -> {
                throw new BoardFormatException(
                        each.line,
                        "expected a board, but found " + Printable.quote(each.text) + "; start a comment with #");
            });
        }
        words.clear();
    }
}
