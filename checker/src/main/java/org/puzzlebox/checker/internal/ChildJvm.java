package org.puzzlebox.checker.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.puzzlebox.internal.VectorModule;

/** Starts JVMs that see the same solvers as this one, and ends them. */
public final class ChildJvm {
    private static final Pattern NOT_INHERITED = Pattern.compile(
            "-Xshare.*|-Xlog.*|-XX:(SharedArchiveFile|ArchiveClassesAtExit|DumpLoadedClassList)=.*|-agentlib:jdwp.*"
                    + "|-Dpuzzlebox\\.(plugins|command|terminals)=.*|--add-modules=jdk.incubator.vector");

    private ChildJvm() {}

    /** Returns the options that the user gave this JVM, and the vector module. */
    public static List<String> options() {
        List<String> options = new ArrayList<>(VectorModule.jvmOptions());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !NOT_INHERITED.matcher(option).matches())
                .forEach(options::add);
        return options;
    }

    /** Starts a main class in a folder, with its standard error joined to its standard output. */
    public static ProcessBuilder builder(List<String> options, Class<?> main, List<String> arguments, Path folder) {
        String classpath = Splitter.on(File.pathSeparatorChar)
                .omitEmptyStrings()
                .splitToStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-Djava.io.tmpdir=" + folder, "-cp", classpath, main.getName()));
        command.addAll(arguments);
        return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    }

    /** Ends a process and all that it started, and waits until it has gone. */
    public static void end(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
