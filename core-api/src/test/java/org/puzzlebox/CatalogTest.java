package org.puzzlebox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
    private static final PuzzleId<Word, String> ID = new PuzzleId<>("echo", Word.class, String.class);

    @TempDir
    Path folder;

    record Word(String toLine) implements Board {}

    public static class Echo implements Puzzle<Word, String> {
        @Override
        public PuzzleId<Word, String> id() {
            return ID;
        }

        @Override
        public String description() {
            return "who answers";
        }

        @Override
        public Word parse(String line) {
            return new Word(line);
        }

        @Override
        public List<Workload<Word>> workloads() {
            return List.of();
        }

        @Override
        public String line(String answer) {
            return answer;
        }

        @Override
        public Map<String, Object> json(Word board, String answer) {
            return Map.of();
        }

        @Override
        public Judge<Word, String> judge(Solver<Word, String> solver) {
            return (board, answer) -> new Verdict.Unchecked();
        }
    }

    /** Answers with the name of its class. */
    public static class Plain implements Solver<Word, String> {
        @Override
        public PuzzleId<Word, String> puzzle() {
            return ID;
        }

        @Override
        public String name() {
            return Ascii.toLowerCase(getClass().getSimpleName());
        }

        @Override
        public String solve(Word board) {
            return getClass().getSimpleName();
        }
    }

    public static class Equal extends Plain {}

    public static class Namesake extends Plain {
        @Override
        public String name() {
            return "plain";
        }
    }

    public static class Eager extends Plain {
        @Override
        public int priority() {
            return 200;
        }
    }

    public static class Inexact extends Eager {
        @Override
        public boolean isExact() {
            return false;
        }
    }

    public static class Picky extends Eager {
        @Override
        public boolean accepts(Word board) {
            return board.toLine().equals("short");
        }
    }

    public static class Absent extends Eager {
        @Override
        public Optional<String> unavailableReason() {
            return Optional.of("it is on holiday");
        }
    }

    public static class Exploding extends Plain {
        public Exploding() {
            throw new IllegalStateException("boom");
        }
    }

    public static class Orphan extends Plain {
        @Override
        public PuzzleId<Word, String> puzzle() {
            return new PuzzleId<>("gone", Word.class, String.class);
        }
    }

    /** Loads a classpath with one entry for each solver. */
    private Catalog catalog(String... solvers) throws IOException {
        List<URL> entries = new ArrayList<>();
        for (String solver : solvers) {
            Path services = Files.createDirectories(folder.resolve(solver + "-jar/META-INF/services"));
            Files.writeString(services.resolve(Solver.class.getName()), CatalogTest.class.getName() + "$" + solver);
            Files.writeString(services.resolve(Puzzle.class.getName()), Echo.class.getName());
            entries.add(folder.resolve(solver + "-jar").toUri().toURL());
        }
        return Catalog.load(
                new URLClassLoader(entries.toArray(URL[]::new), getClass().getClassLoader()));
    }

    private String answerOfDefault(String... solvers) throws IOException {
        return catalog(solvers).defaultSolver(ID).solve(new Word("any"));
    }

    @Test
    void theHighestExactAvailableSolverIsTheDefault() throws IOException {
        assertThat(answerOfDefault("Plain", "Eager")).isEqualTo("Eager");
        assertThat(answerOfDefault("Inexact", "Absent", "Plain")).isEqualTo("Plain");
    }

    @Test
    void tiesGoByClasspathOrder() throws IOException {
        assertThat(answerOfDefault("Plain", "Equal")).isEqualTo("Plain");
        assertThat(answerOfDefault("Equal", "Plain")).isEqualTo("Equal");
    }

    @Test
    void eachBoardGoesToTheFirstSolverThatAcceptsIt() throws IOException {
        List<Word> words =
                Stream.of("short", "long", "long", "short").map(Word::new).toList();
        assertThat(catalog("Plain", "Picky").defaultSolver(ID).solveAll(words))
                .containsExactly("Picky", "Plain", "Plain", "Picky");
    }

    @Test
    void theDefaultSolverIsNamedAfterTheOneThatAnswered() throws IOException {
        Solver<Word, String> solver = catalog("Plain", "Picky").defaultSolver(ID);
        assertThat(solver.name()).isEqualTo("picky");
        assertThat(List.of(solver.solve(new Word("long")), solver.name())).containsExactly("Plain", "plain");
        solver.solveAll(List.of(new Word("long"), new Word("short")));
        assertThat(solver.name()).isEqualTo("picky");
    }

    public static class Settable extends Plain {
        private String reply = "";

        @Override
        public void configure(Map<String, String> settings) {
            reply = settings.get("reply");
        }

        @Override
        public String solve(Word board) {
            return reply;
        }
    }

    @Test
    void theDefaultSolverPassesItsSettingsToEverySolver() throws IOException {
        Solver<Word, String> solver = catalog("Settable", "Picky").defaultSolver(ID);
        solver.configure(Map.of("reply", "set"));
        assertThat(solver.solve(new Word("long"))).isEqualTo("set");
    }

    @Test
    void aPropertyOverridesTheDefault() throws IOException {
        System.setProperty("puzzlebox.solver.echo", "inexact");
        try {
            assertThat(answerOfDefault("Plain", "Inexact")).isEqualTo("Inexact");
        } finally {
            System.clearProperty("puzzlebox.solver.echo");
        }
    }

    private void choose(String entry, String text) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve(entry + "-jar")).resolve("puzzlebox.properties"), text);
    }

    @Test
    void theFirstFileThatHasTheKeyChoosesAndWhatThatSolverDeclinesGoesOn() throws IOException {
        choose("Plain", "puzzlebox.solver.other=x");
        choose("Eager", "\uFEFFpuzzlebox.solver.echo = picky \r\n");
        choose("Picky", "puzzlebox.solver.echo=plain");
        assertThat(catalog("Plain", "Eager", "Picky")
                        .defaultSolver(ID)
                        .solveAll(List.of(new Word("short"), new Word("long"))))
                .containsExactly("Picky", "Eager");
        assertThatThrownBy(() -> catalog("Eager").defaultSolver(ID))
                .hasMessageContainingAll("No solver \"picky\"", "puzzlebox.properties in ", "Eager-jar");
    }

    public static class Generous extends Eager {
        @Override
        public List<String> solveAll(List<Word> boards) {
            return Collections.nCopies(boards.size() + 1, "extra");
        }
    }

    @Test
    void anExtraAnswerIsAnError() throws IOException {
        Solver<Word, String> solver = catalog("Generous").defaultSolver(ID);
        assertThatThrownBy(() -> solver.solveAll(List.of(new Word("a")))).hasMessageContaining("2 answers");
    }

    @Test
    void theFirstOfTwoNamesakesWins() throws IOException {
        assertThat(catalog("Namesake", "Plain").solvers(ID)).singleElement().isInstanceOf(Namesake.class);
        assertThat(catalog("Plain", "Namesake").solver(ID, "plain")).isExactlyInstanceOf(Plain.class);
    }

    @Test
    void brokenProvidersAreReportedWithTheirJarAndTheRestWork() throws IOException {
        Catalog catalog = catalog("Exploding", "Missing", "Word", "Orphan", "Plain");
        assertThat(catalog.solvers(ID)).singleElement().isExactlyInstanceOf(Plain.class);
        assertThat(catalog.problems())
                .satisfiesExactlyInAnyOrder(
                        problem -> assertThat(problem).contains("Exploding", "boom"),
                        problem -> assertThat(problem).contains("Missing-jar", "no such class"),
                        problem -> assertThat(problem).contains("Word-jar", "does not implement"),
                        problem -> assertThat(problem).contains("Orphan", "\"gone\""));
    }

    @Test
    void aMissSaysWhatThereIs() throws IOException {
        Catalog catalog = catalog("Plain", "Absent");
        assertThatThrownBy(() -> catalog.solver(ID, "plane"))
                .isInstanceOf(NotFoundException.class)
                .hasMessage("No solver \"plane\" for echo. Found: absent, plain. Is its jar on the classpath?");
        assertThatThrownBy(() -> catalog.solver(ID, "absent")).hasMessageContaining("on holiday");
    }

    @Test
    void everyRequestGetsItsOwnInstance() throws IOException {
        Catalog catalog = catalog("Plain");
        assertThat(catalog.solver(ID, "plain")).isNotSameAs(catalog.solver(ID, "plain"));
    }

    @Test
    void aPuzzleReadsLinesAndItsOwnJsonByDefault() throws IOException {
        BoardReader<Word> reader =
                new Echo().reader(TextInput.of("# note\n// another\n\n one \r\n{\"board\":\"two\",\"x\":[1]}\n"));
        assertThat(List.of(reader.next(), reader.next(), reader.next()))
                .containsExactly(Optional.of(new Word("one")), Optional.of(new Word("two")), Optional.empty());
    }
}
