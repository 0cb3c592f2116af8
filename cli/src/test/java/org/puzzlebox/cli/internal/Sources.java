package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;

/** Source files for tests to load as plug-ins. */
final class Sources {
    /** Lets {@link StallClock} run: until an interrupt, or for ever. */
    private static final String STALL = "static void stall(boolean deaf) { while (deaf ? Thread.interrupted() | true"
            + " : !Thread.currentThread().isInterrupted()) java.util.concurrent.locks.LockSupport.parkNanos(1000000); }";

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
        return "class Solution {\npublic int findMinStep(String board, String hand) {\n" + body + "\n}\n" + STALL
                + "}\n";
    }

    /** Returns a Zuma solver of this name, whose {@code solve} has this body. */
    static String zumaSolver(String name, String body) {
        return zumaSolver(name, body, "");
    }

    /** Returns a puzzle that asks for a number's double and is quick to check, followed by solvers of it. */
    static String twice(String... solvers) {
        return """
                import java.util.*;
                import org.puzzlebox.*;
                public class Twice implements Puzzle<Twice.N, Integer> {
                    public record N(int n) implements Board { public String toLine() { return "" + n; } }
                    public PuzzleId<N, Integer> id() { return new PuzzleId<>("twice", N.class, Integer.class); }
                    public String description() { return "the double"; }
                    public N parse(String line) { return new N(Integer.parseInt(line)); }
                    public List<Workload<N>> workloads() { return List.of(Workload.of("default", "", 64, r -> new N(r.nextInt(9999)))); }
                    public List<Example<N>> examples() { return List.of(new Example<>(new N(-4), "-8")); }
                    public String line(Integer a) { return "" + a; }
                    public Map<String, Object> json(N b, Integer a) { return Map.of("both", new int[] {b.n(), a}); }
                    public Judge<N, Integer> judge(Solver<N, Integer> s) { return (b, a) -> a == 2 * b.n() ? Verdict.RIGHT : new Verdict.Wrong("" + 2 * b.n(), "", false); }
                    public abstract static class Base implements Solver<N, Integer> {
                        public PuzzleId<N, Integer> puzzle() { return new Twice().id(); }
                        public String name() { return getClass().getSimpleName(); }
                        public Integer solve(N b) { try { return of(b.n()); } catch (Exception e) { throw new IllegalStateException(e); } }
                        int of(int n) throws Exception { return 2 * n; }
                    }
                """ + STALL
                + Arrays.stream(solvers)
                        .map(solver -> "public static class " + solver.replaceFirst(" \\{", " extends Base {") + "\n")
                        .collect(joining())
                + "}";
    }

    /** Compiles sources, given as pairs of name and text, into a jar. Other files go in as they are. */
    static Path jar(Path jar, String classpath, String... files) throws IOException {
        Path folder = Files.createTempDirectory(Files.createDirectories(jar.getParent()), "build");
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-implicit:none", "-d", folder.toString()));
        arguments.addAll(
                classpath.startsWith("-p ")
                        ? List.of("-p", classpath.substring(3))
                        : List.of("-cp", classpath + File.pathSeparator + System.getProperty("java.class.path")));
        for (int i = 0; i < files.length; i += 2) {
            Path file = write(folder, files[i], files[i + 1]);
            arguments.addAll(files[i].endsWith(".java") ? List.of(file.toString()) : List.of());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        assertThat(java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", folder.toString(), "."))
                .isZero();
        return jar;
    }

    /** Returns a Zuma solver with further members. */
    static String zumaSolver(String name, String body, String members) {
        return """
                import org.puzzlebox.*;
                import org.puzzlebox.zuma.*;
                public class Mine implements Solver<ZumaBoard, Outcome> {
                    final Solver<ZumaBoard, Outcome> right = new org.puzzlebox.zuma.internal.bounded.BoundedSolver();
                    public PuzzleId<ZumaBoard, Outcome> puzzle() { return Zuma.ID; }
                    public String name() { return "NAME"; }
                    public Outcome solve(ZumaBoard board) { BODY }
                    MEMBERS
                }""".replace("MEMBERS", members + STALL).replace("NAME", name).replace("BODY", body);
    }
}
