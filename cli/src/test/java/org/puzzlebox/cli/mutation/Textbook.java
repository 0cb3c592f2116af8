package org.puzzlebox.cli.mutation;

import com.google.common.collect.ImmutableSet;
import com.google.common.io.Resources;
import com.google.common.reflect.Reflection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;
import org.puzzlebox.Board;
import org.puzzlebox.Solver;

/**
 * A textbook solver, and the mutants that all of PIT's mutators make of it.
 *
 * @param module the folder that has its source
 * @param solver the name of its class
 * @param mutated the classes that do its work
 */
record Textbook(String module, String solver, List<String> mutated) {
    /** These methods and lines only describe the solver, count its work, let it be stopped or serve another solver. */
    private static final ImmutableSet<String> OTHER_METHODS =
            ImmutableSet.of("puzzle", "name", "priority", "accepts", "isQuickOn", "size", "counts", "swapped");

    private static final Pattern OTHER_LINES = Pattern.compile(
            "Interrupt|work\\b|\\b(allRounds|cellsScanned|marks|swaps|digits|comparisons|rowsTried) ?\\+[+=]");

    /** A solver with one change, or with none. */
    record Mutant(String description, Textbook of, Map<String, byte[]> changed) {
        /** Loads the mutant's classes afresh. */
        @SuppressWarnings("unchecked") // The caller knows the solver's puzzle.
        <B extends Board, A> Solver<B, A> newSolver() {
            try {
                return (Solver<B, A>)
                        new Loader(this).loadClass(of.solver).getConstructor().newInstance();
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(description, e);
            }
        }
    }

    Mutant original() {
        return new Mutant(solver, this, Map.of());
    }

    List<Mutant> mutants() throws IOException {
        GregorMutater pit = new GregorMutater(
                ClassloaderByteArraySource.fromContext(),
                method -> !OTHER_METHODS.contains(method.getName()),
                Mutator.all());
        List<Mutant> mutants = new ArrayList<>();
        for (String type : mutated) {
            List<String> source =
                    Files.readAllLines(Path.of(module, "src/main/java", type.replace('.', '/') + ".java"));
            for (MutationDetails change : pit.findMutations(ClassName.fromString(type))) {
                if (!OTHER_LINES.matcher(source.get(change.getLineNumber() - 1)).find()) {
                    mutants.add(new Mutant(
                            change.getFilename() + ":" + change.getLineNumber() + " " + change.getDescription(),
                            this,
                            Map.of(type, pit.getMutation(change.getId()).getBytes())));
                }
            }
        }
        return mutants;
    }

    /** Defines the solver's whole package again, since its classes use each other's package-private members. */
    private static final class Loader extends ClassLoader {
        private final Mutant mutant;

        Loader(Mutant mutant) {
            super(Textbook.class.getClassLoader());
            this.mutant = mutant;
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            boolean counted = mutant.of.mutated.contains(name);
            if (!counted && !Reflection.getPackageName(name).equals(Reflection.getPackageName(mutant.of.solver))) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            if (known != null) {
                return known;
            }
            byte[] file = mutant.changed.getOrDefault(name, classFile(name));
            file = counted ? StepLimit.addTo(file) : file;
            return defineClass(name, file, 0, file.length);
        }

        private static byte[] classFile(String name) {
            try {
                return Resources.toByteArray(Resources.getResource(name.replace('.', '/') + ".class"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
