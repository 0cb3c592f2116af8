package org.puzzlebox.internal;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.PuzzleId;
import org.puzzlebox.Question;
import org.puzzlebox.Solver;
import org.puzzlebox.Workload;

/** Everything that discovery found, with the detail that the harness needs and {@link Catalog} hides. */
public final class Registry {
    private final Map<String, Puzzle<?, ?>> puzzles = new TreeMap<>();
    private final List<Contestant<?, ?>> contestants = new ArrayList<>();
    private final ProviderScan scan = new ProviderScan();
    private final PluginPath plugins;

    private Registry(ClassLoader base, PluginPath plugins) {
        this.plugins = plugins;
        Map<ClassLoader, Provider.Origin> loaders = new LinkedHashMap<>();
        ClassLoader shared = plugins.classpath().isEmpty()
                ? base
                : new URLClassLoader(
                        plugins.classpath().stream().map(PluginPath::url).toArray(URL[]::new), base);
        for (PluginPath.Source source : plugins.sources()) {
            loaders.put(
                    new SourceLoader(source.file(), PluginPath.url(source.classes()), shared),
                    Provider.Origin.SOURCE_PLUGIN);
        }
        loaders.put(shared, Provider.Origin.PLUGIN);
        loaders.put(base, Provider.Origin.CLASSPATH);

        loaders.forEach(
                (loader, origin) -> scan.scan(Puzzle.class, loader, origin).forEach(this::addPuzzle));
        List<Provider<?>> solvers = new ArrayList<>();
        loaders.forEach((loader, origin) -> solvers.addAll(scan.scan(Solver.class, loader, origin)));
        // LeetCode solutions go last: they give way on a clash of names, so that none hides a full solver.
        solvers.sort(Comparator.comparing(provider -> provider.instance() instanceof LeetCodeSolver));
        solvers.forEach(this::addSolver);
        contestants.sort(Comparator.comparingInt(
                        (Contestant<?, ?> each) -> each.provider().instance().priority())
                .reversed());
    }

    /** Finds what a class loader can see. */
    public static Registry of(ClassLoader loader) {
        return new Registry(loader, PluginPath.NONE);
    }

    /** Finds the plug-ins and what is on the classpath. */
    public static Registry of(PluginPath plugins) {
        return new Registry(Registry.class.getClassLoader(), plugins);
    }

    private void addPuzzle(Provider<?> provider) {
        try {
            Puzzle<?, ?> puzzle = (Puzzle<?, ?>) provider.instance();
            puzzles.putIfAbsent(puzzle.id().name(), puzzle);
        } catch (RuntimeException | LinkageError e) {
            scan.report(provider, e.toString());
        }
    }

    @SuppressWarnings("unchecked") // Equal ids have equal board and answer types.
    private <B extends Board, A> void addSolver(Provider<?> untyped) {
        Provider<Solver<B, A>> provider = (Provider<Solver<B, A>>) untyped;
        try {
            Solver<B, A> solver = provider.instance();
            PuzzleId<B, A> id = solver.puzzle();
            Puzzle<B, A> puzzle = (Puzzle<B, A>) puzzles.get(id.name());
            Question<B, A> question = solver instanceof LeetCodeSolver<B, A> solution ? solution.problem() : puzzle;
            if (puzzle == null || question == null || !question.id().equals(id)) {
                scan.report(provider, "its puzzle \"" + id + "\" is not on the classpath, or has other types");
                return;
            }
            // Asked once here, so that a solver that can't answer is reported instead of breaking a later query.
            var unused = List.of(solver.priority(), solver.isExact());
            String name = requireNonNull(solver.name(), "name() returned null");
            for (int n = 2; givesWay(provider, find(id, name)); n++) {
                name = solver.name() + "-" + n;
            }
            Optional<String> shadow =
                    find(id, name).map(first -> first.provider().source());
            contestants.add(new Contestant<>(puzzle, question, name, provider, shadow));
        } catch (RuntimeException | LinkageError e) {
            scan.report(provider, e.toString());
        }
    }

    private static boolean givesWay(Provider<?> provider, Optional<Contestant<?, ?>> namesake) {
        return provider.origin() == Provider.Origin.SOURCE_PLUGIN && namesake.isPresent();
    }

    private Optional<Contestant<?, ?>> find(PuzzleId<?, ?> id, String name) {
        return contestants.stream()
                .filter(each -> each.puzzle().id().name().equals(id.name())
                        && each.name().equals(name))
                .findFirst();
    }

    /** Returns the plug-ins that were searched. */
    public PluginPath plugins() {
        return plugins;
    }

    /** Returns a line for each provider that could not be loaded. */
    public List<String> problems() {
        return scan.problems();
    }

    /** Returns the puzzles, by name. */
    public List<Puzzle<?, ?>> puzzles() {
        return List.copyOf(puzzles.values());
    }

    /** Returns the puzzle of a name, or throws {@link ChoiceException}. */
    public Puzzle<?, ?> puzzle(String name) {
        Puzzle<?, ?> puzzle = puzzles.get(name);
        if (puzzle == null) {
            throw ChoiceException.notOnClasspath("puzzle \"" + name + "\"", puzzles.keySet().stream());
        }
        return puzzle;
    }

    /** Returns the puzzle of an id, or throws {@link ChoiceException}. */
    @SuppressWarnings("unchecked") // Equal ids have equal board and answer types.
    public <B extends Board, A> Puzzle<B, A> puzzle(PuzzleId<B, A> id) {
        Puzzle<?, ?> puzzle = puzzle(id.name());
        if (!puzzle.id().equals(id)) {
            throw new ChoiceException("The puzzle \"" + id + "\" on the classpath has other types.");
        }
        return (Puzzle<B, A>) puzzle;
    }

    /** Returns all solvers of a puzzle, ready or not, by priority and then in classpath order. */
    @SuppressWarnings("unchecked") // A puzzle's contestants have its board type.
    public <B extends Board> List<Contestant<B, ?>> contestants(Puzzle<B, ?> puzzle) {
        return contestants.stream()
                .filter(each -> each.puzzle().equals(puzzle))
                .<Contestant<B, ?>>map(each -> (Contestant<B, ?>) each)
                .toList();
    }

    /** Returns those solvers of a puzzle that give its whole answer. */
    @SuppressWarnings("unchecked") // Equal ids have equal board and answer types.
    public <B extends Board, A> List<Contestant<B, A>> contestants(PuzzleId<B, A> id) {
        return contestants(puzzle(id)).stream()
                .filter(each -> !each.isLeetCode())
                .map(each -> (Contestant<B, A>) each)
                .toList();
    }

    /** Returns the ready solver of a name, or throws {@link ChoiceException}. */
    public <B extends Board> Contestant<B, ?> contestant(Puzzle<B, ?> puzzle, String name) {
        return Contestant.named(contestants(puzzle), puzzle.id().name(), name);
    }

    /** Returns a puzzle's workload of a name, or throws {@link ChoiceException}. */
    public static <B extends Board> Workload<B> workload(Puzzle<B, ?> puzzle, String name) {
        List<Workload<B>> workloads = puzzle.workloads();
        return workloads.stream()
                .filter(workload -> workload.name().equals(name))
                .findFirst()
                .orElseThrow(() -> ChoiceException.unknown(
                        "workload \"" + name + "\" for " + puzzle.id(),
                        workloads.stream().map(Workload::name)));
    }
}
