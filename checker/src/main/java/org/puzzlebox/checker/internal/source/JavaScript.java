package org.puzzlebox.checker.internal.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JavaScript under Node: top-level functions as LeetCode has them, or the methods of a class. */
final class JavaScript extends DriverLanguage {
    private static final Pattern MODULE_SYNTAX =
            Pattern.compile("(?m)^\\h*(?:export\\h+(?:default\\h+)?(?![\\h{])|#!.*)");
    private static final Pattern SCAFFOLDING =
            Pattern.compile("(?:import|export\\s*\\{|describe|test|it)(?![\\w$]).*", Pattern.DOTALL);

    @Override
    public String name() {
        return "JavaScript";
    }

    @Override
    public List<String> endings() {
        return List.of(".js", ".mjs", ".cjs");
    }

    @Override
    public String definition(String method) {
        String parameters = "\\s*\\([\\w\\s,=]*\\)\\s*\\{";
        return "\\b(?:var|let|const)\\s+" + method + "\\s*=(?![^\\n{]*:)|(?:\\bfunction\\s+|(?m:^)\\h*)" + method
                + parameters;
    }

    @Override
    List<Solution> solutions(DriverSource source) throws IOException {
        Path node = ExternalTools.require("NODE", "Node.js", "node", "nodejs");
        String driver = source.store(DriverSource.driver("driver.js"), ".cjs");
        String text = MODULE_SYNTAX.matcher(source.text()).replaceAll(found -> Statement.blank(found.group()));
        String code = Statement.code(text);
        List<Statement> all = Statement.in(code, 0, code.length());
        List<Solution> solutions = new ArrayList<>();
        for (Statement owner : all) {
            for (String expression : solutionsIn(owner, code, source)) {
                Stream<Statement> unwanted = Stream.concat(
                        owner.rivalsAmong(all, Statement::name).stream(),
                        all.stream().filter(each -> isScaffolding(each, source)));
                String unit = source.store(Statement.without(text, unwanted), ".js");
                solutions.add(source.solution(
                        name(),
                        List.of(
                                node.toString(),
                                "--max-old-space-size=1024",
                                driver,
                                unit,
                                source.name(),
                                expression)));
            }
        }
        return solutions;
    }

    private static List<String> solutionsIn(Statement owner, String code, DriverSource source) {
        if (owner.name().matches(source.variants())) {
            return List.of(owner.name());
        }
        return !owner.code().startsWith("class")
                ? List.of()
                : owner.body(code).stream()
                        .map(Statement::name)
                        .filter(name -> name.matches(source.variants()))
                        .map(name -> "(...values) => new " + owner.name() + "()." + name + "(...values)")
                        .toList();
    }

    /** The author's own tests call the solution as the file loads. */
    private static boolean isScaffolding(Statement statement, DriverSource source) {
        boolean defines = statement.name().matches(source.variants())
                || statement.code().matches("(?s)(class|function)\\b.*|[^=(]*=\\s*(function\\b|[\\w\\s(),]*=>).*");
        return SCAFFOLDING.matcher(statement.code()).matches()
                || (!defines
                        && (statement.code().contains(source.problem().methodName())
                                || statement.code().startsWith("console.")));
    }
}
