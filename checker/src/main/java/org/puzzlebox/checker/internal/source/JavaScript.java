package org.puzzlebox.checker.internal.source;

import java.io.IOException;
import java.util.List;

/** JavaScript under Node: top-level functions as LeetCode has them, or the methods of a class. */
final class JavaScript extends DriverLanguage {
    private static final Tool.Search NODE =
            new Tool.Search("NODE", "Node.js", List.of("node", "nodejs"), List.of("--version"), "v");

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
        return "(?:\\b(?:var|let|const)\\s|,)\\s*" + method + "\\s*=(?![^\\n{]*:)|(?:\\bfunction\\s+|(?m:^)\\h*)"
                + method + parameters;
    }

    @Override
    List<Solution> solutions(DriverSource source) throws IOException {
        Tool node = NODE.find(source.scratch());
        return new Script(source, "driver.js", ".cjs", source.text())
                .solutions(node.with(List.of("--max-old-space-size=1024")), "Node.js " + node.version());
    }
}
