package org.puzzlebox.checker.internal.process;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The user's JVM options, as a child gets them. */
public final class JvmOptions {
    /** The variables from which a JVM takes options. Theirs are among this JVM's already. */
    static final ImmutableList<String> VARIABLES =
            ImmutableList.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** What concerns this process alone: its archives, logs and ports, and what the launcher tells it. */
    private static final Pattern NOT_INHERITED = Pattern.compile("-Xshare.*|-Xlog.*|-agentlib:jdwp.*|-Xrunjdwp.*"
            + "|-XX:(SharedArchiveFile|ArchiveClassesAtExit|DumpLoadedClassList|AOT\\w+)=.*|-XX:.AutoCreateSharedArchive"
            + "|-Dcom\\.sun\\.management\\.jmxremote.*|-Dpuzzlebox\\.(plugins|command|terminals|providers|tuning)=.*"
            + "|--add-modules=jdk.incubator.vector|[^-].*");

    /** For a child that does too little to be worth the optimising compiler's time. */
    public static final ImmutableList<String> SHORT_LIVED = ImmutableList.of("-XX:TieredStopAtLevel=1");

    private JvmOptions() {}

    /** Returns the vector module, and the options that the user gave this JVM. */
    public static List<String> inherited() {
        List<String> given = new ArrayList<>(own().toList());
        // The launcher tunes the JIT compiler for our own code, which must not touch a solver in a child.
        Splitter.on(' ').split(System.getProperty("puzzlebox.tuning", "")).forEach(given::remove);
        return Stream.concat(
                        VectorModule.options().stream(),
                        given.stream().filter(NOT_INHERITED.asMatchPredicate().negate()))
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
}
