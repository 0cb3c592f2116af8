package org.puzzlebox.checker.internal.process;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Where a child JVM works, and what becomes of its prints. */
public sealed interface Workplace {
    /** For judging and timing. */
    Workplace ISOLATED = new Isolated();

    /** Returns whether what the child prints and writes is kept from the user. */
    boolean isolates();

    /** Returns the child's working folder, given its scratch folder. */
    Path folder(Path scratch);

    /** Returns the JVM options that suit this place, given the heap that the work should need. */
    List<String> jvmOptions(Path scratch, long heapMegabytes);

    /** Takes what the child has printed. */
    void print(String text);

    /** Returns the same place for a child whose prints nobody wants. */
    Workplace muted();

    /** The child works in its scratch folder with a small heap, and its prints are {@linkplain CapturedOutput kept}. */
    record Isolated() implements Workplace {
        @Override
        public boolean isolates() {
            return true;
        }

        @Override
        public Path folder(Path scratch) {
            return scratch;
        }

        @Override
        public List<String> jvmOptions(Path scratch, long heapMegabytes) {
            // The limit stops a runaway soon. Unlike -Xmx, it gives way to whatever heap the user's options ask for.
            return List.of("-Djava.io.tmpdir=" + scratch, "-XX:ErgoHeapSizeLimit=" + heapMegabytes + "m");
        }

        @Override
        public void print(String text) {}

        @Override
        public Workplace muted() {
            return this;
        }
    }

    /** The child works as the user's own program would: in their folder, with the usual heap. Its prints are passed on. */
    record UserFolder(Consumer<String> prints) implements Workplace {
        @Override
        public boolean isolates() {
            return false;
        }

        @Override
        public Path folder(Path scratch) {
            return Path.of("").toAbsolutePath();
        }

        @Override
        public List<String> jvmOptions(Path scratch, long heapMegabytes) {
            return List.of();
        }

        @Override
        public void print(String text) {
            prints.accept(text);
        }

        @Override
        public Workplace muted() {
            return new UserFolder(text -> {});
        }
    }
}
