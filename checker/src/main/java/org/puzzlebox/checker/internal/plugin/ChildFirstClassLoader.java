package org.puzzlebox.checker.internal.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads plug-ins as their own program would: their copy of a library comes before ours. Only puzzlebox is shared. */
final class ChildFirstClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    ChildFirstClassLoader(List<String> roots, ClassLoader parent) {
        super(urls(roots), parent);
    }

    /** Returns a loader that is only good for looking into these roots. */
    static URLClassLoader alone(List<String> roots) {
        return new URLClassLoader(urls(roots), null) {
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return findResources(name);
            }
        };
    }

    /** Returns whether a class is in one of puzzlebox's own packages, of which a fat jar has copies. */
    static boolean isOurs(String className) {
        return className.startsWith("org.puzzlebox.")
                && ChildFirstClassLoader.class
                                .getClassLoader()
                                .getResource(className.replace('.', '/').replaceFirst("[^/]*$", "package-info.class"))
                        != null;
    }

    private static URL[] urls(List<String> roots) {
        URL[] urls = new URL[roots.size()];
        try {
            for (int i = 0; i < urls.length; i++) {
                // In a jar's URL, "!/" would end the path.
                urls[i] = URI.create(Path.of(roots.get(i)).toUri().toString().replace("!", "%21"))
                        .toURL();
            }
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
        return urls;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            String file = name.replace('.', '/') + ".class";
            boolean own =
                    findResource(file) != null && getPlatformClassLoader().getResource(file) == null && !isOurs(name);
            return own ? findClass(name) : super.loadClass(name, resolve);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> all = Collections.list(findResources(name));
        all.addAll(Collections.list(getParent().getResources(name)));
        return Collections.enumeration(all);
    }
}
