package org.puzzlebox.checker.internal.run;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlebox.checker.internal.load.VectorModule;

/** The user's JVM options, as a child gets them. */
public final class JvmOptions {
    /** The variables from which a JVM takes options. Theirs are among this JVM's already. */
    static final ImmutableList<String> VARIABLES =
            ImmutableList.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** What concerns this process alone: its archives, logs and ports, and what the launcher tells it. */
    private static final Pattern NOT_INHERITED = Pattern.compile("-Xshare.*|-Xlog.*|-agentlib:jdwp.*|-Xrunjdwp.*"
            + "|-XX:(SharedArchiveFile|ArchiveClassesAtExit|DumpLoadedClassList|AOT\\w+)=.*|-XX:.AutoCreateSharedArchive"
            + "|-Dcom\\.sun\\.management\\.jmxremote.*|-Dpuzzlebox\\.(plugins|command|terminals|providers)=.*"
            + "|--add-modules=jdk.incubator.vector|[^-].*");

    /** A part of an option that may be a relative path. */
    private static final Pattern PART = Pattern.compile("(?<=[=:,;])[^=:,;/\\\\][^=:,;]*");

    private JvmOptions() {}

    /** Returns the vector module, and the options that the user gave this JVM. */
    public static List<String> inherited() {
        return Stream.concat(
                        VectorModule.options().stream(),
                        own().filter(NOT_INHERITED.asMatchPredicate().negate()))
                .toList();
    }

    /** Returns what every child starts with. The user's options come later, and win. */
    public static List<String> basic() {
        // Solutions recurse deeply. The launcher's class archive fits any JVM with our classpath.
        return Stream.concat(
                        Stream.of("-Xss16m", "-Xlog:disable"),
                        own().filter(option -> option.startsWith("-XX:SharedArchiveFile=")))
                .toList();
    }

    /** Returns the megabytes that boards of so many characters may need: for themselves, their answers and the judge's. */
    public static long heapFor(long characters) {
        return (64 * characters) >> 20;
    }

    private static Stream<String> own() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream();
    }

    /** Returns options that mean in another folder what these mean here, by linking there what they may refer to. */
    public static List<String> movedTo(Path folder, List<String> options) {
        return options.stream()
                .map(option -> PART.matcher(option)
                        .replaceAll(part -> Matcher.quoteReplacement(movedTo(folder, part.group()))))
                .toList();
    }

    private static String movedTo(Path folder, String part) {
        try {
            Path first = Path.of(part).getName(0);
            if (first.toString().matches("\\.\\.?")) {
                return Path.of(part).toAbsolutePath().toString();
            } else if (Files.exists(first) && !Files.exists(folder.resolve(first))) {
                Files.createSymbolicLink(folder.resolve(first), first.toAbsolutePath());
            }
            return part;
        } catch (InvalidPathException e) {
            return part;
        } catch (IOException noLinksHere) {
            return Path.of(part).toAbsolutePath().toString();
        }
    }
}
