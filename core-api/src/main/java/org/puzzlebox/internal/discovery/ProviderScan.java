package org.puzzlebox.internal.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;

/** Runs {@link ServiceLoader} so that one broken provider is reported, with its jar, and spoils nothing else. */
public final class ProviderScan {
    /** ServiceLoader only promises to try to go on after a failure, so the failures are counted. */
    private static final int MAX_FAILURES = 1000;

    private final Consumer<ProviderFailure> problems;

    /** Takes what is told of each provider that can't be loaded. */
    public ProviderScan(Consumer<ProviderFailure> problems) {
        this.problems = problems;
    }

    /** Returns the providers in classpath order. */
    public <S> List<Provider<S>> scan(Class<S> service, ClassLoader loader) {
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
            found.add(new Provider<>(type.getName(), provider, sourceOf(type)));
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
                for (String line : new String(bytesOf(file), UTF_8).lines().toList()) {
                    String name = line.replaceFirst("#.*", "").strip();
                    if (!name.isEmpty() && !seen.contains(name)) {
                        problems.accept(
                                new ProviderFailure(name, homeOf(file, resource), whyNot(service, loader, name)));
                    }
                }
            }
        } catch (IOException e) {
            problems.accept(new ProviderFailure(resource, "the classpath", String.valueOf(first.getMessage())));
        }
    }

    /** Reads a resource. A cached connection would keep its jar open after its class loader is closed. */
    public static byte[] bytesOf(URL file) throws IOException {
        URLConnection connection = file.openConnection();
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            return in.readAllBytes();
        }
    }

    /** Returns the jar or folder that holds a resource. */
    static String homeOf(URL file, String resource) {
        return describe(file.toString().replace(resource, "").replaceAll("^jar:|!/$", ""));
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
