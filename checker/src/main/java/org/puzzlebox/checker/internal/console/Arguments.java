package org.puzzlebox.checker.internal.console;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.puzzlebox.UsageException;
import org.puzzlebox.internal.text.Printable;

/**
 * A parsed command line. Each value is converted when it is asked for, and a mistake is a {@link SyntaxException}.
 *
 * <p>Commons CLI does the parsing. It needs no reflection, which would take longer than solving a board.
 */
public final class Arguments {
    /** Every command has this, also as {@code -h}. */
    public static final Flag HELP = Flag.toggle("--help", "Show this help.");

    private final CommandLine line;

    /** The command line is not as its help says. */
    public static final class SyntaxException extends UsageException {
        private static final long serialVersionUID = 1;

        /** Takes what is wrong. */
        public SyntaxException(String message) {
            super(message);
        }
    }

    /** Parses words. */
    public Arguments(List<Flag> flags, List<String> words) {
        Options options = new Options();
        for (Flag flag : flags) {
            options.addOption(
                    flag.name().equals(HELP.name()) ? "h" : null, key(flag), flag.kind() != Flag.Kind.SWITCH, null);
        }
        try {
            line = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, spelledOut(flags, words));
        } catch (UnrecognizedOptionException e) {
            throw new SyntaxException(
                    "Unknown option: '" + Printable.of(e.getOption()) + "'" + alike(flags, e.getOption()));
        } catch (MissingArgumentException e) {
            throw new SyntaxException(
                    "Missing required parameter for option '--" + e.getOption().getLongOpt() + "'");
        } catch (ParseException e) {
            throw new SyntaxException(String.valueOf(e.getMessage()));
        }
    }

    /** Rewrites the form that Commons CLI lacks: a value that looks like an option. */
    private static String[] spelledOut(List<Flag> flags, List<String> words) {
        List<String> plain = new ArrayList<>(words);
        for (Flag flag : flags) {

            for (int i = 0; flag.kind() == Flag.Kind.VERBATIM && i + 1 < plain.size(); i++) {
                if (plain.get(i).equals(flag.name())) {
                    plain.set(i, flag.name() + "=" + plain.remove(i + 1));
                }
            }
        }
        return plain.toArray(new String[0]);
    }

    private static String alike(List<Flag> flags, String unknown) {
        String start = "--" + Ascii.truncate(CharMatcher.is('-').trimLeadingFrom(unknown), 2, "");
        String names = flags.stream()
                .map(Flag::name)
                .filter(name -> name.startsWith(start))
                .collect(joining(", "));
        return names.isEmpty() ? "" : "\nPossible solutions: " + names;
    }

    private static String key(Flag flag) {
        return flag.name().substring(2);
    }

    /** Returns the words that belong to no option. */
    public List<String> operands() {
        return line.getArgList();
    }

    /** Returns whether an option is given. */
    public boolean has(Flag flag) {
        return line.hasOption(key(flag));
    }

    /** Returns an option's values, in order. */
    public List<String> all(Flag flag) {
        String[] values = line.getOptionValues(key(flag));
        return values == null ? List.of() : List.of(values);
    }

    /** Returns an option's values, each split at its commas. */
    public List<String> names(Flag flag) {
        return all(flag).stream()
                .flatMap(Splitter.on(',').omitEmptyStrings()::splitToStream)
                .toList();
    }

    /** Returns an option's values as paths. */
    public List<Path> paths(Flag flag) {
        List<Path> paths = new ArrayList<>();
        for (String value : all(flag)) {
            paths.add(Path.of(value));
        }
        return paths;
    }

    /** Returns an option's only value. */
    public Optional<String> text(Flag flag) {
        List<String> values = all(flag);
        if (values.size() > 1) {
            throw new SyntaxException(
                    "option '" + flag.name() + "' (" + flag.label() + ") should be specified only once");
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    /** Returns an option's only value as a whole number. */
    public Optional<Long> number(Flag flag) {
        try {
            return has(flag) ? Optional.of(Long.parseLong(text(flag).orElseThrow())) : Optional.empty();
        } catch (NumberFormatException e) {
            throw invalid(flag, "is not a whole number");
        }
    }

    /** Returns an option's only value as a time. */
    public Optional<Duration> time(Flag flag) {
        try {
            return has(flag) ? Optional.of(Durations.parse(text(flag).orElseThrow())) : Optional.empty();
        } catch (UsageException e) {
            throw new SyntaxException("Invalid value for option '" + flag.name() + "': " + e.getMessage());
        }
    }

    /** Returns the choice that an option's only value names, in any case. */
    public <E extends Enum<E>> Optional<E> choice(Flag flag, E[] choices) {
        if (!has(flag)) {
            return Optional.empty();
        }
        for (E choice : choices) {
            if (Ascii.equalsIgnoreCase(choice.name(), text(flag).orElseThrow())) {
                return Optional.of(choice);
            }
        }
        throw invalid(flag, "is not one of " + flag.label().replace("|", ", "));
    }

    /** Returns the mistake of an option whose value is, for example, {@code "not a share"}. */
    public SyntaxException invalid(Flag flag, String what) {
        return new SyntaxException("Invalid value for option '" + flag.name() + "': "
                + Printable.quote(text(flag).orElse("")) + " " + what);
    }
}
