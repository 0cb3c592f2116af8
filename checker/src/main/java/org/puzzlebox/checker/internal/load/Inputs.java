package org.puzzlebox.checker.internal.load;

import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.Puzzle;
import org.puzzlebox.TextInput;
import org.puzzlebox.checker.internal.console.FileFault;

/**
 * Reads boards from arguments, files and standard input. Every fault becomes an item too.
 */
public record Inputs<B extends Board>(Puzzle<B, ?> puzzle, InputStream stdin, Sink<B> sink) {
    /** Takes the items. */
    public interface Sink<B extends Board> {
        /** Takes the next one. */
        void accept(Item<B> item);

        /** Is called whenever reading may block, so that what has arrived can be answered first. */
        default void beforeWaiting() {}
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
                if (readBoards(name, TextInput.of(new Watched(opened == null ? stdin : opened, sink))) == 0) {
                    fail(name, 0, "found no " + puzzle.id() + " board");
                }
            } catch (IOException e) {
                fail(name, 0, FileFault.cause(e));
            } catch (InvalidPathException e) {
                fail(name, 0, "this can't be a file name here");
            }
        }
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
            sink.accept(new Item<>("--board", 1, puzzle.parse(text), "", 0, true));
        } catch (BoardFormatException e) {
            sink.accept(new Item<>("--board", 1, null, e.getMessage(), 0, true));
        }
    }

    private long readBoards(String source, TextInput input) {
        BoardReader<B> reader = puzzle.reader(input);
        for (long items = 0; ; items++) {
            long start = input.offset();
            Item<B> item;
            try {
                B board = reader.next().orElse(null);
                if (board == null) {
                    return items;
                }
                item = new Item<>(source, input.line(), board, "", input.offset() - start, true);
            } catch (BoardFormatException e) {
                item = new Item<>(source, e.orAt(input.line()).line(), null, e.getMessage(), 0, true);
            } catch (IOException e) {
                fail(source, input.line(), FileFault.cause(e));
                return items + 1;
            }
            sink.accept(item);
        }
    }

    private void fail(String source, long line, String cause) {
        sink.accept(new Item<>(source, line, null, cause, 0, false));
    }

    private static final class Watched extends FilterInputStream {
        private final Sink<?> sink;

        Watched(InputStream in, Sink<?> sink) {
            super(in);
            this.sink = sink;
        }

        @Override
        public int read() throws IOException {
            warn();
            return super.read();
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            warn();
            return super.read(into, offset, length);
        }

        private void warn() throws IOException {
            if (available() == 0) {
                sink.beforeWaiting();
            }
        }
    }
}
