package org.puzzlebox.checker.internal.plugin;

import java.util.List;
import java.util.function.Supplier;
import org.puzzlebox.Board;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.checker.internal.run.SolverFactory;
import org.puzzlebox.checker.internal.run.Traits;

/** Finds a solver again, in a JVM that puts its plug-in first. */
record PluginSolverFactory(List<Plugin> plugins, String name, Origin origin, Traits traits, Settings settings)
        implements SolverFactory {
    @Override
    public Loaded<?> load() {
        PluginLoaders loaders = new PluginLoaders(plugins, origin.plugin());
        return load(settings.applyTo(loaders.puzzles().named(traits.puzzle())), loaders.factory(origin));
    }

    /** Takes a puzzle that has its settings. */
    @SuppressWarnings("unchecked") // Its traits say that the solver is one of this puzzle.
    <B extends Board> Loaded<B> load(Puzzle<B, ?> puzzle, Supplier<Solver<?, ?>> factory) {
        return new Loaded<>(name, puzzle, traits.question(puzzle), () -> {
            Solver<B, ?> solver = (Solver<B, ?>) factory.get();
            solver.configure(settings.of(puzzle));
            return solver;
        });
    }
}
