package org.puzzlebox.checker.internal.check;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Boards that are made once, when some thread first needs them. Making them can take longer than checking them. */
final class SharedBoards<B> implements Supplier<Stream<B>> {
    private final Supplier<Iterator<B>> source;
    private final List<B> made = Collections.synchronizedList(new ArrayList<>());

    /** What the source threw. It has to end every check, or the others would pass on too few boards. */
    private @Nullable Throwable failure;

    SharedBoards(Supplier<Stream<B>> boards) {
        source = Suppliers.memoize(() -> boards.get().iterator());
    }

    @Override
    public Stream<B> get() {
        return IntStream.iterate(0, i -> i + 1)
                .takeWhile(i -> i < made.size() || make(i))
                .mapToObj(made::get);
    }

    /** Makes the board at an index, unless another thread has, and returns whether there is one. */
    private synchronized boolean make(int index) {
        try {
            if (failure == null && index == made.size() && source.get().hasNext()) {
                made.add(source.get().next());
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
        if (failure != null && index == made.size()) {
            Throwables.throwIfUnchecked(failure);
        }
        return index < made.size();
    }
}
