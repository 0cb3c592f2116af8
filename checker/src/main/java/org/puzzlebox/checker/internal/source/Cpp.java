package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Bytes;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** C++ by g++ or clang++. The driver is a header, and a line behind the solution calls it. */
final class Cpp extends DriverLanguage {

    private static final ImmutableMap<Character, String> TYPES =
            ImmutableMap.of('V', "void", 'Z', "bool", 'C', "char", 'I', "int", 'J', "long long", 'T', "std::string");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^\\h*#\\h*include\\h*[<\"](.*?)[>\"].*");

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
        CppCompiler compiler = new CppCompiler(source);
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
                List<Statement> rivals = owner.rivalsAmong(all);
                String unit = text;
                for (Statement each : all) {
                    unit = rivals.contains(each) || each.name().matches("main|_tmain|TEST\\w*|[tT]est\\w*")
                            ? each.removeFrom(unit)
                            : unit;
                }
                calls.computeIfAbsent(unit, none -> new ArrayList<>()).addAll(found);
            }
        }
        boolean ownHeaders = INCLUDE.matcher(source.text())
                .results()
                .anyMatch(include -> new File(source.folder().toFile(), include.group(1)).isFile());
        List<Solution> solutions = new ArrayList<>();
        for (Map.Entry<String, List<String>> unit : calls.entrySet()) {
            CppCompiler.Built built = compiler.compile(wrapped(unit.getKey(), unit.getValue(), source), !ownHeaders);
            for (int i = 0; i < unit.getValue().size(); i++) {
                solutions.add(source.solution(
                        compiler.version(),
                        built.remark(),
                        List.of(built.program().toString(), Integer.toString(i))));
            }
        }
        return solutions;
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
        String types = source.types().stream().map(Cpp::type).collect(joining(", "));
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
}
