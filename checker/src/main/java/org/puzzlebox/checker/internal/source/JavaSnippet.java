package org.puzzlebox.checker.internal.source;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a solution as people keep it into Java that compiles.
 *
 * <p>Text is only ever blanked, or added within a line, so every line keeps its number.
 */
final class JavaSnippet {
    /** What LeetCode imports for every solution. */
    private static final String IMPORTS = Stream.of(
                    "java.io",
                    "java.math",
                    "java.util",
                    "java.util.concurrent",
                    "java.util.concurrent.atomic",
                    "java.util.function",
                    "java.util.regex",
                    "java.util.stream",
                    "javafx.util")
            .map(name -> "import " + name + ".*;")
            .collect(joining());

    private static final Pattern TYPE =
            Pattern.compile("(?m)^[^/*\\n]*\\b(class|record|enum|interface)\\s+[\\w$]+[^\\n(]*(\\(|\\{|$)");

    private JavaSnippet() {}

    /** Returns a compilation unit for each solution in a file: several if it has several classes of one name. */
    static List<String> units(String text) throws IOException {
        boolean bareMethod = !TYPE.matcher(text).find() && !text.contains("import ");
        return alternatives(withImports(bareMethod ? "class Solution { " + text + "\n}" : text));
    }

    private static String withImports(String source) throws IOException {
        Javac.Parsed parsed = Javac.parse(source);
        int at = parsed.unit().getPackage() == null
                ? 0
                : Math.max(0, parsed.end(parsed.unit().getPackage()));
        return source.substring(0, at) + IMPORTS + source.substring(at);
    }

    private static List<String> alternatives(String source) throws IOException {
        Javac.Parsed parsed = Javac.parse(source);
        List<ClassTree> namesakes = classes(parsed)
                .collect(Collectors.groupingBy(
                        type -> type.getSimpleName().toString(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        if (namesakes.size() < 2 || !parsed.wellFormed()) {
            return List.of(source);
        }
        List<String> units = new ArrayList<>();
        for (ClassTree kept : namesakes) {
            String unit = source;
            for (ClassTree other : namesakes) {
                unit = other.equals(kept) ? unit : SourceReader.blank(unit, parsed.start(other), parsed.end(other));
            }
            units.add(unit);
        }
        return units;
    }

    private static Stream<ClassTree> classes(Javac.Parsed parsed) {
        return parsed.unit().getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast);
    }

    /** Returns the binary names of a unit's top-level classes. */
    static List<String> classNames(Javac.Parsed parsed) {
        String prefix =
                parsed.unit().getPackageName() == null ? "" : parsed.unit().getPackageName() + ".";
        return classes(parsed).map(type -> prefix + type.getSimpleName()).toList();
    }

    /** Blanks the imports, annotations, main methods and tests that have errors: they need the author's other files. */
    static String withoutScaffolding(String source, List<Long> errorPositions) throws IOException {
        Javac.Parsed parsed = Javac.parse(source);
        List<Tree> unwanted = new ArrayList<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null
                        && isScaffolding(tree)
                        && errorPositions.stream().anyMatch(at -> at >= parsed.start(tree) && at < parsed.end(tree))) {
                    unwanted.add(tree);
                    return null;
                }
                return super.scan(tree, null);
            }
        }.scan(parsed.unit(), null);
        String rest = source;
        for (Tree tree : unwanted) {
            rest = SourceReader.blank(rest, parsed.start(tree), parsed.end(tree));
        }
        return parsed.wellFormed() ? rest : source;
    }

    private static boolean isScaffolding(Tree tree) {
        return tree instanceof ImportTree
                || (tree instanceof AnnotationTree annotation
                        && !annotation.toString().contains("Override"))
                || (tree instanceof MethodTree method
                        && (method.getName().toString().matches("main|test.*")
                                || method.getModifiers().toString().contains("Test")));
    }
}
