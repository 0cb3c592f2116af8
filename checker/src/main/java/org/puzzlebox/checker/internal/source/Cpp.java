package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** C++ by g++ or clang++. The driver is a header, and a line behind the solution calls it. */
final class Cpp extends DriverLanguage {
    /** Most solutions need no more than the first, which compiles three times as fast. */
    private static final ImmutableList<String> STANDARDS = ImmutableList.of("-std=c++17", "-std=c++2b");

    private static final String OPTIMISE = "-O2";
    private static final ImmutableList<String> FLAGS =
            ImmutableList.of(OPTIMISE, "-g1", "-w", "-fno-access-control", "-fPIE", "-pie");
    private static final ImmutableMap<Character, String> TYPES =
            ImmutableMap.of('V', "void", 'Z', "bool", 'C', "char", 'I', "int", 'J', "long long", 'T', "std::string");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^\\h*#\\h*include\\h*[<\"](.*?)[>\"].*");
    private static final int MOST_ERRORS = 10;

    @Override
    public String name() {
        return "C++";
    }

    @Override
    public List<String> endings() {
        return List.of(".cpp", ".cc", ".cxx", ".c++", ".hpp");
    }

    @Override
    public String definition(String method) {
        return "[\\w>&]\\s+" + method + "\\s*\\(\\s*(?:const\\s+)?(?:std::)?(?:vector|string)\\b|(?s:\\bpublic:.*\\b"
                + method + "\\s*\\()";
    }

    @Override
    List<Solution> solutions(DriverSource source) throws IOException {
        Path compiler = ExternalTools.require("CXX", "g++ or clang++", "g++", "clang++");
        // The author's other headers may not be here, and those of a test library are seldom needed.
        String text = INCLUDE.matcher(source.text())
                .replaceAll(include -> Matcher.quoteReplacement("#if __has_include("
                        + include.group().replaceFirst(".*?([<\"].*?[>\"]).*", "$1") + ")\n"
                        + include.group() + "\n#endif\n#line "
                        + (source.text().substring(0, include.end()).lines().count() + 1)));
        String code = Statement.code(text);
        List<Statement> all = Statement.in(code, 0, code.length());
        Map<String, List<String>> calls = new LinkedHashMap<>();
        for (Statement owner : all) {
            List<String> found = solutionsIn(owner, code, source);
            if (!found.isEmpty()) {
                Stream<Statement> unwanted = Stream.concat(
                        owner.rivalsAmong(all, Cpp::heading).stream(),
                        all.stream().filter(each -> each.name().matches("main|_tmain|TEST\\w*|[tT]est\\w*")));
                calls.computeIfAbsent(Statement.without(text, unwanted), unit -> new ArrayList<>())
                        .addAll(found);
            }
        }
        List<Solution> solutions = new ArrayList<>();
        for (Map.Entry<String, List<String>> unit : calls.entrySet()) {
            Built built = compile(compiler, wrapped(unit.getKey(), unit.getValue(), source), source);
            for (int i = 0; i < unit.getValue().size(); i++) {
                solutions.add(source.solution(
                        "C++, " + compiler.getFileName() + " " + OPTIMISE + " " + built.standard,
                        List.of(built.binary.toString(), Integer.toString(i))));
            }
        }
        return solutions;
    }

    /** Functions of one name may differ in their parameters. */
    private static String heading(Statement statement) {
        return statement.code().replaceFirst("(?s)\\{.*", "").replaceAll("\\s", "");
    }

    /** Returns an expression for each function to call. */
    private static List<String> solutionsIn(Statement owner, String code, DriverSource source) {
        boolean type = owner.code().matches("(?s)(class|struct)\\b.*");
        if (type) {
            return Pattern.compile("(?<=[\\w>&*]\\s{0,80})\\b(?<!return\\s)(" + source.variants()
                            + ")\\s*\\(\\s*(?:const\\s+)?[\\w:]+\\s*[<\\w&]")
                    .matcher(owner.code())
                    .results()
                    .map(method -> owner.name() + "()." + method.group(1))
                    .distinct()
                    .toList();
        } else if (owner.code().startsWith("namespace")) {
            return owner.body(code).stream()
                    .flatMap(inner -> solutionsIn(inner, code, source).stream())
                    .map(call -> owner.code().matches("(?s)namespace\\s*\\{.*") ? call : owner.name() + "::" + call)
                    .toList();
        }
        return owner.name().matches(source.variants()) ? List.of(owner.name()) : List.of();
    }

    private static String wrapped(String unit, List<String> calls, DriverSource source) throws IOException {
        String types = DriverValues.codes(source.problem().methodType()).stream()
                .map(Cpp::type)
                .collect(joining(", "));
        // No file name can become code.
        String name = Bytes.asList(source.name().getBytes(UTF_8)).stream()
                .map(b -> String.format(Locale.ROOT, "\\%03o", b & 0xFF))
                .collect(joining());
        StringBuilder text = new StringBuilder(DriverSource.driver("driver.hpp"))
                .append("using PuzzleboxProblem = puzzlebox::Problem<" + types + ">;\nusing namespace std;\n")
                .append("#line 1 \"" + name + "\"\n" + unit + "\n;\n#line 1 \"puzzlebox\"\n")
                .append("signed main(signed, char** words) {\n");
        for (int i = 0; i < calls.size(); i++) {
            text.append("if (std::atoi(words[1]) == " + i + ") PuzzleboxProblem::serve([](auto&... values) { return "
                    + calls.get(i) + "(values...); });\n");
        }
        return text.append("}\n").toString();
    }

    private static String type(String code) {
        return code.startsWith("[")
                ? "std::vector<" + type(code.substring(1)) + ">"
                : requireNonNull(TYPES.get(code.charAt(0)));
    }

    private record Built(Path binary, String standard) {}

    private static Built compile(Path compiler, String text, DriverSource source) throws IOException {
        Path folder = source.code().file().toAbsolutePath().resolveSibling("");
        // What the author's own headers hold is not part of the key.
        boolean alone = INCLUDE.matcher(source.text())
                .results()
                .noneMatch(include -> new File(folder.toFile(), include.group(1)).isFile());
        Path real = compiler.toRealPath();
        String key = String.join(
                "\0", text, real.toString(), Files.getLastModifiedTime(real).toString(), FLAGS.toString());
        Path cache = alone ? BuildCache.folder(source.scratch()) : source.scratch();
        List<Built> choices = STANDARDS.stream()
                .map(standard -> new Built(BuildCache.place(cache, standard + key), standard))
                .toList();
        for (Built built : choices) {
            if (Files.isExecutable(built.binary)) {
                return built;
            }
        }
        String file = source.store(text, ".cpp");
        String output = "";
        for (Built built : choices) {
            Path partial = Files.createTempFile(cache, "build", ".partial");
            List<String> command = Lists.newArrayList(compiler.toString(), built.standard);
            command.addAll(FLAGS);
            Collections.addAll(command, "-iquote", folder.toString(), file, "-ldl", "-o", partial.toString());
            ExternalTools.Result result = ExternalTools.run(command, source.scratch());
            if (result.ok() && partial.toFile().setExecutable(true)) {
                return new Built(Files.move(partial, built.binary, StandardCopyOption.ATOMIC_MOVE), built.standard);
            }
            Files.deleteIfExists(partial);
            output = result.output();
        }
        // An open brace or a wrong signature shows in our call behind the solution, where the user has no line.
        String errors = output.lines()
                .filter(line -> line.matches(".*(error|undefined reference|note: to match this).*"))
                .map(line -> line.replaceFirst("^puzzlebox:[\\d:]+", Matcher.quoteReplacement(source.name() + ":")))
                .limit(MOST_ERRORS)
                .collect(joining("\n"));
        throw new BuildException(errors.isEmpty() ? compiler + " failed: " + output.strip() : errors);
    }
}
