package org.puzzlebox.zuma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Catalog;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.routing.PerThread;

/** Uses the library as an application server or a shaded jar would. */
class LibraryTest {

    private static URLClassLoader ownCopy() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (String entry : Splitter.on(File.pathSeparatorChar).split(System.getProperty("java.class.path"))) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    private static WeakReference<ClassLoader> solveAndClose() throws Exception {
        try (URLClassLoader loader = ownCopy()) {
            Object outcome = loader.loadClass(Zuma.class.getName())
                    .getMethod("solve", String.class, String.class)
                    .invoke(null, "RR", "R");
            assertThat(outcome.getClass().getSimpleName()).isEqualTo("Cleared");
            return new WeakReference<>(loader);
        }
    }

    @Test
    void aThreadThatHasSolvedDoesNotKeepTheClassLoader() throws Exception {
        WeakReference<ClassLoader> loader = solveAndClose();
        for (int i = 0; i < 20 && loader.get() != null; i++) {
            System.gc();
        }
        assertThat(loader.get()).isNull();
    }

    @Test
    void aThreadDoesNotKeepItsSolversTables() {
        Supplier<Solver<ZumaBoard, Outcome>> solvers = PerThread.defaultSolver(Zuma.ID);
        WeakReference<Object> solver = new WeakReference<>(solvers.get());
        System.gc();
        assertThat(solver.get()).isNull();
        assertThat(solvers.get().name()).isEqualTo("bounded");
    }

    @Test
    void theCatalogLoadsOnAThreadWhoseLoaderCannotSeeIt() {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(ClassLoader.getPlatformClassLoader());
        try {
            assertThat(Catalog.load().defaultSolver(Zuma.ID).name()).isEqualTo("bounded");
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void lostServiceFilesAreToldToBeMerged() {
        assertThatThrownBy(
                        () -> Catalog.load(ClassLoader.getPlatformClassLoader()).defaultSolver(Zuma.ID))
                .hasMessageContaining("merge their META-INF/services");
    }
}
