package org.puzzlebox.checker.internal.input;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.LineBlock;
import org.puzzlebox.Puzzle;
import org.puzzlebox.TextInput;
import org.puzzlebox.checker.internal.console.FileErrors;
import org.puzzlebox.checker.internal.input.PendingLines.Extent;

/**
 * Reads boards from arguments, files and standard input. Every fault becomes an item too.
 */
public record BoardInput<B extends Board>(Puzzle<B, ?> puzzle, InputStream stdin, Sink<B> sink) {
    /** The plain lines that have been read, divided by this, are how far the reader may look ahead. */
    private static final int AHEAD_DIVISOR = 8;

    /** Takes the items. */
    public interface Sink<B extends Board> {
        /** Takes the next one. */
        void accept(InputItem<B> item);

        /** Takes lines that are not parsed yet, which is work that another thread can do. */
        default void acceptLines(PendingLines<B> lines) {
            lines.parse().forEach(this::accept);
        }

        /** Is called whenever reading may block, so that what has arrived can be answered first. */
        default void beforeWaiting() {}

        /** Returns about how many characters the next lines should have. */
        default int room() {
            return Integer.MAX_VALUE;
        }
    }

    /** Reads the texts and then the files, of which {@code -} is standard input. */
    public void read(List<String> texts, List<String> files) {
        for (String text : texts) {
            if (readBoards("--board", TextInput.of(text)) == 0) {
                readOneLine(text);
            }
        }
        for (String file : files) {
            String name = file.equals("-") ? "<stdin>" : file;
            sink.beforeWaiting();
            try (InputStream opened = file.equals("-") ? null : open(file)) {
                if (readBoards(name, TextInput.of(unpacked(new Watched(opened == null ? stdin : opened, sink)))) == 0) {
                    fail(name, 0, "found no " + puzzle.id() + " board");
                }
            } catch (IOException e) {
                fail(name, 0, FileErrors.cause(e));
            } catch (InvalidPathException e) {
                fail(name, 0, "this can't be a file name here");
            }
        }
    }

    /** Unlike the JDK's gzip, this reads joined files to their end from a pipe too, and refuses junk behind them. */
    private static InputStream unpacked(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes, 1 << 16);
        in.mark(2);
        byte[] start = in.readNBytes(2);
        in.reset();
        return GzipCompressorInputStream.matches(start, start.length)
                ? GzipCompressorInputStream.builder()
                        .setInputStream(in)
                        .setDecompressConcatenated(true)
                        .get()
                : in;
    }

    /** A FileInputStream, unlike a channel, can tell how much a named pipe has ready. */
    private static InputStream open(String file) throws IOException {
        Path path = Path.of(file);
        if (Files.isDirectory(path)) {
            throw new IOException("this is a folder, not a file");
        }
        path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
        return new FileInputStream(file);
    }

    /** What was given as a board is no title, so the parser gets to say what is wrong with it. */
    private void readOneLine(String text) {
        try {
            sink.accept(new InputItem<>("--board", 1, List.of(puzzle.parse(text)), "", 0, true));
        } catch (BoardFormatException e) {
            sink.accept(new InputItem<>("--board", 1, List.of(), e.getMessage(), 0, true));
        }
    }

    private long readBoards(String source, TextInput input) {
        BoardReader<B> reader = puzzle.reader(input);
        for (long items = 0; ; items++) {
            long start = input.offset();
            InputItem<B> item;
            try {
                B board = reader.next().orElse(null);
                if (board == null) {
                    return items;
                }
                item = new InputItem<>(source, input.line(), List.of(board), "", input.offset() - start, true);
            } catch (BoardFormatException e) {
                item = new InputItem<>(source, e.orAt(input.line()).line(), List.of(), e.getMessage(), 0, true);
            } catch (IOException e) {
                fail(source, input.line(), FileErrors.cause(e));
                return items + 1;
            }
            sink.accept(item);
            LineBlock.Parser<B> parser = reader.lineParser().orElse(null);
            if (parser != null) {
                readPlainLines(source, input, parser);
            }
        }
    }

    /**
     * Hands on blocks of lines until one turns out to hold something else than boards, or the input has to be waited for.
     * It gets ahead by only a part of how far it has come, so little ever has to be read again.
     */
    private void readPlainLines(String source, TextInput input, LineBlock.Parser<B> parser) {
        Deque<CompletableFuture<Extent>> pending = new ArrayDeque<>();
        CompletableFuture<Extent> last = CompletableFuture.completedFuture(new Extent(0, 0, input.line() + 1, true));
        long start = input.offset();
        long ahead = 0;
        while (true) {
            long reach = (input.offset() - start) / AHEAD_DIVISOR;
            LineBlock block =
                    ahead > reach || (!pending.isEmpty() && pending.getFirst().isDone())
                            ? null
                            : input.peekBlock((int) Math.max(1, Math.min(sink.room(), reach / 2)));
            if (block != null) {
                PendingLines<B> lines = new PendingLines<>(source, block, parser, last);
                last = lines.extent;
                pending.add(last);
                ahead += block.length();
                sink.acceptLines(lines);
            } else if (pending.isEmpty()) {
                return;
            } else {
                Extent counted = pending.removeFirst().join();
                input.skipBlock(counted.lines(), counted.length());
                ahead -= counted.length();
                if (!counted.whole()) {
                    return;
                }
            }
        }
    }

    private void fail(String source, long line, String cause) {
        sink.accept(new InputItem<>(source, line, List.of(), cause, 0, false));
    }

    /** Tells the sink before a read may block. It also remembers the end, which a terminal reports only once. */
    private static final class Watched extends FilterInputStream {
        private final Sink<?> sink;
        private boolean ended;

        Watched(InputStream in, Sink<?> sink) {
            super(in);
            this.sink = sink;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (ended) {
                return -1;
            } else if (available() == 0) {
                sink.beforeWaiting();
            }
            int count = super.read(into, offset, length);
            ended = count < 0;
            return count;
        }
    }
}
