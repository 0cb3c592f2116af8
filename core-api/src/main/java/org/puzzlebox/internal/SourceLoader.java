package org.puzzlebox.internal;

import java.net.URL;
import java.net.URLClassLoader;

/** Loads one compiled source plug-in. Its own classes come first, so no other {@code Solution} can stand in. */
final class SourceLoader extends URLClassLoader {
    /** Takes the source file's path as its name. */
    SourceLoader(String sourceFile, URL classes, ClassLoader parent) {
        super(sourceFile, new URL[] {classes}, parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            boolean own = findResource(name.replace('.', '/') + ".class") != null;
            return own ? findClass(name) : super.loadClass(name, resolve);
        }
    }
}
