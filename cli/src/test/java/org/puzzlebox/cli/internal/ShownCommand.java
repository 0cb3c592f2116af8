package org.puzzlebox.cli.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command of the manual, with the standard output that is shown below it.
 *
 * <p>The command must print that output, apart from its alignment and the figures that vary from run to run. Where the
 * page cuts the output short, it has {@code ...}.
 *
 * <p>A command that {@linkplain #measures measures} ranks its rows, and adds notes, by what it measured. So it may print
 * the lines in any order and among others, and a line with a varying figure is held only to the name that it starts with.
 */
record ShownCommand(String command, String shown) {
    private static final Pattern MEASURES =
            Pattern.compile("puzzlebox (bench|profile)\\b(?!.*--help)|benchmarks\\.jar");
    private static final Pattern CUT = Pattern.compile("\\s*(?<!\\.)\\.{3}(?![.\\d])\\s*");

    /** Times, sizes, ratios, intervals, how far a search got, the machine, and the date in the name of a folder. */
    private static final Pattern VARYING = Pattern.compile(String.join(
            "|",
            "(?<![\\w.])[±+-]?\\d+([,.]\\d+)* ?((ns|µs|μs|us|ms|s|min|x|[kKMG]?i?B)\\b|×(?!\\d)|%)",
            "n\\^\\d[\\d.]*",
            "(?<=Python |Node\\.js |Java |g\\+\\+ )\\d+(\\.\\d+)*",
            "(?<=\"atLeast\":|at least )\\d[\\d,]*",
            "(?m:^.*(JDK \\d|OpenJDK|\\d cores?\\b).*$)",
            "(?<=puzzlebox-results/)[\\w.:-]+"));

    private static final String FIGURE = "‹varies›";
    private static final Pattern NAME_BEFORE_FIGURE = Pattern.compile("^[^‹]*?(\\p{L}[\\w/-]*)[^‹]*‹");

    /** Reads a {@code console} block, in which each command follows a dollar sign. */
    static List<ShownCommand> parse(String block) {
        return Splitter.onPattern("(?m)^\\$ ")
                .omitEmptyStrings()
                .splitToStream(block)
                .map(example -> example.split("(?<!\\\\)\n", 2))
                .map(parts -> new ShownCommand(parts[0], parts[1]))
                .toList();
    }

    /** Returns whether the command times solvers, which is slow. */
    boolean measures() {
        return MEASURES.matcher(command).find();
    }

    /** Returns this command, held only to the first line of its output. */
    ShownCommand withFirstLineOnly() {
        return new ShownCommand(command, shown.lines().findFirst().orElse("") + " ...");
    }

    void assertMatches(Run run) {
        String report = "$ %s%n%s%s".formatted(command, run.out(), run.err());
        // Maven ends even a quiet run with colour codes.
        String printed = aligned(masked(run.out().replaceAll("\033\\[\\d*m", "")));
        if (measures()) {
            for (String line :
                    CUT.matcher(masked(shown)).replaceAll("\n").lines().toList()) {
                assertThat(printed).as("%s", report).contains(steadyPart(aligned(line)));
            }
        } else {
            assertThat(printed)
                    .as("%s", report)
                    .matches(Splitter.on(CUT)
                            .splitToStream(aligned(masked(shown)))
                            .map(Pattern::quote)
                            .collect(joining(".*", "(?s)", "")));
        }
        assertThat(run.status()).as("the exit status of %s", report).isEqualTo(status());
    }

    /** Returns the exit status that goes with the output shown. */
    private int status() {
        if (command.contains("| ")) {
            return 0;
        } else if (Pattern.compile("(: |\"verdict\":\")(wrong|crash|timeout|slower)|WRONG")
                .matcher(shown)
                .find()) {
            return 1;
        }
        return Pattern.compile("timeout|incomplete").matcher(shown).find() ? 3 : 0;
    }

    private static String steadyPart(String line) {
        if (!line.contains(FIGURE)) {
            return line;
        }
        Matcher name = NAME_BEFORE_FIGURE.matcher(line);
        return name.find() ? name.group(1) : "";
    }

    private static String masked(String text) {
        return VARYING.matcher(text).replaceAll(FIGURE);
    }

    /** Takes out the padding of columns, and the length of the rules between them. */
    private static String aligned(String text) {
        return text.strip().replaceAll(" *\n *", "\n").replaceAll(" +", " ").replaceAll("([-─])\\1{2,}", "$1$1$1");
    }
}
