package org.puzzlebox.checker.internal.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** g++ or clang++, and the flags with which it builds solutions. What it has built is kept for later runs. */
final class CppCompiler {
    private static final Tool.Search SEARCH =
            new Tool.Search("CXX", "g++ or clang++", List.of("g++", "clang++"), List.of("--version"), "");

    /** Most solutions need no more than the first, which compiles three times as fast. */
    private static final ImmutableList<String> STANDARDS = ImmutableList.of("-std=c++17", "-std=c++2b");

    private static final ImmutableList<String> FLAGS = ImmutableList.of("-g1", "-w", "-fno-access-control");
    private static final ImmutableList<String> FAST = ImmutableList.of("-O2");

    /** Under recent kernels, an older AddressSanitizer fails at random to start a program that is placed at random. */
    private static final ImmutableList<String> SANITIZED = ImmutableList.of(
            "-O1", "-no-pie", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DPUZZLEBOX_SANITIZED");

    /** Only running a program shows whether the sanitizers are installed, and work on this machine. */
    private static final String TRIAL = "extern \"C\" void _exit(int);\nint main() { _exit(0); }\n";

    private static final String PROGRAM = "solution";
    private static final Pattern ERROR = Pattern.compile("error|undefined reference|note: to match this");
    private static final Pattern NOT_IN_LIBRARY = Pattern.compile("(not a member of|in namespace) .std");
    private static final int MOST_ERRORS = 10;

    private final Tool tool;
    private final DriverSource source;
    private final boolean sanitized;

    /**
     * A program that was built.
     *
     * @param remark how, for people to read
     */
    record Built(Path program, String remark) {}

    /** Finds the compiler, or throws {@link BuildException}. */
    CppCompiler(DriverSource source) throws IOException {
        this.tool = SEARCH.find(source.scratch());
        this.source = source;
        this.sanitized = source.code().mode() == BuildMode.SANITIZED && sanitizersWork();
    }

    private boolean sanitizersWork() throws IOException {
        Path program = place(BuildCache.folder(source.scratch()), TRIAL, SANITIZED);
        return (Files.isExecutable(program) || build(TRIAL, SANITIZED, program).ok())
                && Tool.run(List.of(program.toString()), source.scratch()).ok();
    }

    /** Returns its name and version. On macOS, {@code g++} is clang. */
    String version() {
        return (tool.about().contains("clang") ? "clang++ " : "g++ ") + tool.version();
    }

    /**
     * Builds a program, or throws {@link BuildException}.
     *
     * @param keep whether the text is all that goes into it, so that it is good for later runs
     */
    Built compile(String text, boolean keep) throws IOException {
        Path cache = keep ? BuildCache.folder(source.scratch()) : source.scratch();
        for (String standard : STANDARDS) {
            if (Files.isExecutable(place(cache, text, flags(standard)))) {
                return built(cache, text, standard);
            }
        }
        String output = "";
        for (String standard : STANDARDS) {
            Tool.Result result = build(text, flags(standard), place(cache, text, flags(standard)));
            if (result.ok()) {
                return built(cache, text, standard);
            }
            // An old compiler does not know the later standard, and then the first errors are the ones that help.
            output = output.isEmpty() || !result.output().matches("(?s)[^\\n]*error[^\\n]*-std=.*")
                    ? result.output()
                    : output;
        }
        throw new BuildException(describe(output));
    }

    private List<String> flags(String standard) {
        return ImmutableList.<String>builder()
                .addAll(sanitized ? SANITIZED : FAST)
                .add(standard)
                .build();
    }

    private Built built(Path cache, String text, String standard) throws IOException {
        String remark = sanitized
                ? "with sanitizers"
                : source.code().mode() == BuildMode.SANITIZED
                        ? "which has no working sanitizers"
                        : String.join(" ", flags(standard));
        return new Built(place(cache, text, flags(standard)), remark);
    }

    private Path place(Path cache, String text, List<String> flags) throws IOException {
        Path real = Path.of(tool.command().get(0)).toRealPath();
        String inputs = List.of(tool, real, Files.getLastModifiedTime(real), FLAGS, flags, text)
                .toString();
        return BuildCache.place(cache, inputs).resolve(PROGRAM);
    }

    /** A program has a folder, since macOS puts its line numbers beside it. That gets its name only when it is whole. */
    private Tool.Result build(String text, List<String> flags, Path program) throws IOException {
        Path folder = requireNonNull(program.getParent());
        Path partial = Files.createTempDirectory(requireNonNull(folder.getParent()), "partial");
        try {
            List<String> arguments = new ArrayList<>(FLAGS);
            arguments.addAll(flags);
            Collections.addAll(
                    arguments,
                    "-iquote",
                    source.folder().toString(),
                    source.store(text, ".cpp"),
                    "-o",
                    partial.resolve(PROGRAM).toString());
            Tool.Result result = Tool.run(tool.with(arguments), source.scratch());
            // Another build of the same text may have come first.
            if (result.ok() && !partial.toFile().renameTo(folder.toFile()) && !Files.isExecutable(program)) {
                throw new IOException("can't write " + folder + "; delete it");
            }
            return result;
        } finally {
            if (Files.exists(partial)) {
                MoreFiles.deleteRecursively(partial, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
    }

    private String describe(String output) {
        // An open brace or a wrong signature shows in our call behind the solution, where the user has no line.
        String errors = output.lines()
                .filter(ERROR.asPredicate())
                .map(line -> line.replaceFirst("^puzzlebox:[\\d:]+", Matcher.quoteReplacement(source.name() + ":")))
                .limit(MOST_ERRORS)
                .collect(joining("\n"));
        String advice = NOT_IN_LIBRARY.matcher(errors).find()
                ? "\nThis is " + version()
                        + ". If LeetCode takes the code, install a newer compiler, and set PUZZLEBOX_CXX to it."
                : "";
        return errors.isEmpty() ? version() + " failed: " + output.strip() : errors + advice;
    }
}
