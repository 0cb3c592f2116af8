package org.puzzlebox.checker.internal.source;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Tells the compile errors that come from a JDK older than LeetCode's. */
final class NewerJava {
    /** The first release with each of the classes and methods that a solution is likely to use. */
    private static final ImmutableMap<Integer, String> ADDED = ImmutableMap.of(
            21,
            "(add|get|remove|put)(First|Last)|(first|last|pollFirst|pollLast)Entry|reversed|[sS]equenced\\w+|repeat|clamp"
                    + "|ceil(Div|Mod)\\w*|(divide|floorDiv)Exact|new(Linked|Weak)?Hash(Map|Set)|splitWithDelimiters",
            25,
            "Gatherers?|gather|IO|powExact|Scoped\\w+");

    /** Syntax that an older compiler knows only as a preview, or not at all. */
    private static final Pattern SYNTAX =
            Pattern.compile("compiler\\.err\\.(preview\\.feature|underscore\\.as\\.identifier).*");

    private NewerJava() {}

    /** Returns a line that says which JDK to install, or nothing if no newer one would help. */
    static String advice(List<Diagnostic<? extends JavaFileObject>> errors) {
        int own = Runtime.version().feature();
        int needed = errors.stream().mapToInt(NewerJava::releaseFor).max().orElse(0);
        return needed <= own
                ? ""
                : "\nThis code needs a newer JDK than " + own + ". Install JDK " + needed
                        + " or later, and set JAVA_HOME to it.";
    }

    private static int releaseFor(Diagnostic<? extends JavaFileObject> error) {
        String message = error.getMessage(Locale.ROOT);
        if (SYNTAX.matcher(error.getCode()).matches()) {
            return message.contains("switch") || message.contains("record") ? 21 : 25;
        }
        return ADDED.entrySet().stream()
                .filter(added -> missesFromTheJdk(message, added.getValue()))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(0);
    }

    /** A symbol is missing from the JDK if it is a class, or a member of a class in a {@code java} package. */
    private static boolean missesFromTheJdk(String message, String names) {
        return message.matches("(?s).*symbol: +(?:class|variable) (?:" + names + ")\\s.*")
                || message.matches("(?s).*symbol: +method (?:" + names + ")\\(.*location: .* java\\..*");
    }
}
