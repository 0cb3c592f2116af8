package org.puzzlebox.checker.internal.input;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.checker.internal.console.ExitStatus;

/**
 * The user's boards, for a command that needs them all at once.
 *
 * @param status says whether any could not be read
 */
public record UserBoards<B extends Board>(List<B> boards, int status) {
    /** Reads boards, and reports the bad ones. */
    public static <B extends Board> UserBoards<B> read(
            Puzzle<B, ?> puzzle, InputStream stdin, Consumer<String> say, List<String> texts, List<String> files) {
        List<B> boards = new ArrayList<>();
        AtomicInteger status = new AtomicInteger(ExitStatus.OK);
        BoardInput.Sink<B> sink = item -> {
            boards.addAll(item.boards());
            if (item.boards().isEmpty()) {
                say.accept(item.message(item.fault()));
                status.set(ExitStatus.BAD_INPUT);
            }
        };
        new BoardInput<>(puzzle, stdin, sink).read(texts, files);
        return new UserBoards<>(boards, status.get());
    }
}
