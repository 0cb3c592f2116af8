package org.puzzlebox.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Source files for tests to load as plug-ins. */
final class Sources {
    private Sources() {}

    /** Returns the text of a correct solution. */
    static String right(String name) throws IOException {
        return Files.readString(Path.of("src/test/java/org/puzzlebox/cli/solutions", name + ".java"));
    }

    static Path write(Path folder, String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Returns a LeetCode solution to Zuma with this body. */
    static String findMinStep(String body) {
        return "class Solution {\npublic int findMinStep(String board, String hand) {\n" + body + "\n}\n}\n";
    }

    /** Returns a Zuma solver of this name, whose {@code solve} has this body. */
    static String zumaSolver(String name, String body) {
        return """
                import org.puzzlebox.*;
                import org.puzzlebox.zuma.*;
                public class Mine implements Solver<ZumaBoard, Outcome> {
                    final Solver<ZumaBoard, Outcome> right = new org.puzzlebox.zuma.internal.bounded.BoundedSolver();
                    public PuzzleId<ZumaBoard, Outcome> puzzle() { return Zuma.ID; }
                    public String name() { return "NAME"; }
                    public Outcome solve(ZumaBoard board) { BODY }
                }""".replace("NAME", name).replace("BODY", body);
    }
}
