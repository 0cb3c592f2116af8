package org.puzzlebox.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.io.Resources;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;

/** Runs {@link ServiceLoader} so that one broken provider is reported, with its jar, and spoils nothing else. */
final class ProviderScan {
    /** ServiceLoader only promises to try to go on after a failure, so the failures are counted. */
    private static final int MAX_FAILURES = 1000;

    private final Set<String> problems = new LinkedHashSet<>();

    List<String> problems() {
        return List.copyOf(problems);
    }

    void report(Provider<?> provider, String cause) {
        report(provider.instance().getClass().getName(), provider.source(), cause);
    }

    private void report(String className, String source, String cause) {
        problems.add("Can't load " + className + " from " + source + ": " + cause);
    }

    /** Returns the providers in classpath order. Those of a plug-in's loader exclude what its parents define. */
    <S> List<Provider<S>> scan(Class<S> service, ClassLoader loader, Provider.Origin origin) {
        List<Provider<S>> found = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        List<Throwable> failures = new ArrayList<>();
        Iterator<ServiceLoader.Provider<S>> providers =
                ServiceLoader.load(service, loader).stream().iterator();
        while (failures.size() < MAX_FAILURES) {
            ServiceLoader.Provider<S> provider;
            try {
                if (!providers.hasNext()) {
                    break;
                }
                provider = providers.next();
            } catch (ServiceConfigurationError | LinkageError e) {
                failures.add(e);
                continue;
            }
            Class<? extends S> type = provider.type();
            seen.add(type.getName());
            if (origin == Provider.Origin.CLASSPATH || type.getClassLoader() == loader) {
                try {
                    found.add(new Provider<S>(provider.get(), provider, sourceOf(type), origin));
                } catch (ServiceConfigurationError | LinkageError e) {
                    report(
                            type.getName(),
                            sourceOf(type),
                            Throwables.getRootCause(e).toString());
                }
            }
        }
        if (!failures.isEmpty()) {
            explain(service, loader, seen, failures.get(0));
        }
        return found;
    }

    /** ServiceLoader's errors name no jar, and some no class: the service files tell what is missing, and whose. */
    private void explain(Class<?> service, ClassLoader loader, Set<String> seen, Throwable first) {
        String resource = "META-INF/services/" + service.getName();
        try {
            for (URL file : Collections.list(loader.getResources(resource))) {
                for (String line : Resources.readLines(file, UTF_8)) {
                    String name = line.replaceFirst("#.*", "").strip();
                    if (!name.isEmpty() && !seen.contains(name)) {
                        String home = file.toString().replace(resource, "").replaceAll("^jar:|!/$", "");
                        report(name, describe(home), whyNot(service, loader, name));
                    }
                }
            }
        } catch (IOException e) {
            problems.add("Can't read a service file: " + first.getMessage());
        }
    }

    private static String whyNot(Class<?> service, ClassLoader loader, String name) {
        try {
            var unused = Class.forName(name, false, loader).asSubclass(service).getConstructor();
            return "its service file is malformed";
        } catch (ClassNotFoundException e) {
            return "there is no such class";
        } catch (ClassCastException e) {
            return "it does not implement " + service.getName();
        } catch (NoSuchMethodException e) {
            return "it has no public constructor without parameters";
        } catch (LinkageError e) {
            return e.toString();
        }
    }

    private static String sourceOf(Class<?> type) {
        if (type.getClassLoader() instanceof SourceLoader loader) {
            return loader.getName();
        }
        var code = type.getProtectionDomain().getCodeSource();
        return code == null || code.getLocation() == null
                ? "an unknown place"
                : describe(code.getLocation().toString());
    }

    private static String describe(String url) {
        try {
            return url.startsWith("file:") ? Path.of(URI.create(url)).toString() : url;
        } catch (IllegalArgumentException e) {
            return url;
        }
    }
}
