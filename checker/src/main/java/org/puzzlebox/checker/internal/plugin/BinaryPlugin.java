package org.puzzlebox.checker.internal.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;
import org.puzzlebox.internal.discovery.ProviderScan;

/** What is particular to a jar or a folder of classes. */
final class BinaryPlugin {
    private static final String CLASS = ".class";

    private BinaryPlugin() {}

    /** The classpath ignores a module's {@code provides}, so those are written out as service files. */
    static Plugin of(Path path, String name, Plugin.Role role, Supplier<Path> scratch) throws IOException {
        List<String> roots = new ArrayList<>(List.of(path.toString()));
        try (URLClassLoader own = ChildFirstClassLoader.alone(roots)) {
            URL descriptor = own.findResource("module-info.class");
            if (descriptor != null) {
                Path generated = Files.createTempDirectory(scratch.get(), "provides");
                for (ModuleDescriptor.Provides provides : ModuleDescriptor.read(
                                ByteBuffer.wrap(ProviderScan.bytesOf(descriptor)))
                        .provides()) {
                    ServiceFiles.write(generated, provides.service(), provides.providers());
                }
                roots.add(generated.toString());
            }
        } catch (InvalidModuleDescriptorException e) {
            // On a classpath, the descriptor of a later Java or a broken one does no harm.
        }
        return new Plugin(path.toString(), name, roots, false, role, List.of());
    }

    /** Tells of a solver in a plug-in that has no service file, unless another plug-in uses it as a library. */
    static Optional<String> missingService(List<Plugin> all, int place) throws IOException {
        Plugin plugin = all.get(place);
        try (URLClassLoader own = ChildFirstClassLoader.alone(plugin.roots())) {
            if (own.findResource(ServiceFiles.name(Solver.class)) != null
                    || own.findResource(ServiceFiles.name(Puzzle.class)) != null) {
                return Optional.empty();
            }
        }
        ClassLoader loader = new PluginLoaders(all, place).loader(place);
        for (String file : filesThatMention(plugin, "org/puzzlebox/")) {
            String name = file.substring(0, file.length() - CLASS.length());
            if (file.endsWith(CLASS) && isSolver(name.replace('/', '.'), loader) && !isUsed(name, all, plugin)) {
                return Optional.of(plugin.source() + ": its solver is not found, since it has no service file. Add "
                        + ServiceFiles.name(Solver.class) + " with the line " + name.replace('/', '.'));
            }
        }
        return Optional.empty();
    }

    private static boolean isSolver(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return type.getClassLoader() == loader
                    && Solver.class.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && !type.isAnonymousClass();
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }

    private static boolean isUsed(String className, List<Plugin> all, Plugin owner) throws IOException {
        for (Plugin other : all) {
            // Another build of the same class is no user of it.
            List<String> users = other.equals(owner) ? List.of() : filesThatMention(other, className);
            if (!users.isEmpty() && !users.contains(className + CLASS)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the class and service files that hold a name, with slashes or with dots. */
    private static List<String> filesThatMention(Plugin plugin, String name) throws IOException {
        Path path = Path.of(plugin.roots().get(0));
        List<String> found = new ArrayList<>();
        try (java.nio.file.FileSystem zip = Files.isDirectory(path) ? null : FileSystems.newFileSystem(path)) {
            Path root = zip == null ? path : zip.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    String entry = root.relativize(file).toString().replace(File.separatorChar, '/');
                    if ((entry.endsWith(CLASS) || entry.startsWith(ServiceFiles.FOLDER))
                            && Files.readString(file, ISO_8859_1)
                                    .replace('.', '/')
                                    .contains(name)) {
                        found.add(entry);
                    }
                }
            }
        }
        return found;
    }
}
