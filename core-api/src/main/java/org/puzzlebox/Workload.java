package org.puzzlebox;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A named, endless, seeded source of boards. */
public final class Workload<B extends Board> {
    private final String name;
    private final String description;
    private final int count;
    private final Function<Random, Supplier<B>> source;
    private final OptionalInt size;

    /**
     * A whole number that describes a puzzle's boards, such as how many balls a row has.
     *
     * @param name the key in {@code --set KEY=VALUE}
     * @param description says in a few words what is counted
     * @param least the lowest value that is allowed
     * @param most the highest value that is allowed
     */
    public record Parameter(String name, String description, int least, int most) {
        /** Refuses an empty range, and a name that a command line can't carry. */
        public Parameter {
            checkArgument(
                    !name.isEmpty() && CharMatcher.anyOf("=, ").matchesNoneOf(name),
                    "\"%s\" is no name for a parameter",
                    name);
            checkArgument(least <= most, "parameter %s has an empty range", name);
        }
    }

    private Workload(
            String name, String description, int count, Function<Random, Supplier<B>> source, OptionalInt size) {
        checkArgument(count > 0, "workload %s needs a positive count", name);
        this.name = name;
        this.description = description;
        this.count = count;
        this.source = source;
        this.size = size;
    }

    /**
     * Returns a workload of independent boards.
     *
     * @param count how many boards a benchmark takes: too many for a branch predictor to learn
     * @param generator makes one board. {@link Random}'s algorithm is specified, so a seed means the same on any JDK
     */
    public static <B extends Board> Workload<B> of(
            String name, String description, int count, Function<Random, B> generator) {
        return stateful(name, description, count, random -> () -> generator.apply(random));
    }

    /** Returns a workload whose source is set up once for each stream, and may remember what it has made. */
    public static <B extends Board> Workload<B> stateful(
            String name, String description, int count, Function<Random, Supplier<B>> source) {
        return new Workload<>(name, description, count, source, OptionalInt.empty());
    }

    /** Returns this workload as a point of its puzzle's growth series, for boards of so many cells or balls. */
    public Workload<B> sized(int size) {
        checkArgument(size > 0, "workload %s needs a positive size", name);
        return new Workload<>(name, description, count, source, OptionalInt.of(size));
    }

    /** Returns the same boards under another name. */
    public Workload<B> named(String newName) {
        return new Workload<>(newName, description, count, source, size);
    }

    /** Returns the name by which users choose this workload. */
    public String name() {
        return name;
    }

    /** Says in a few words what the boards are. */
    public String description() {
        return description;
    }

    /** Returns how many boards a benchmark takes. */
    public int count() {
        return count;
    }

    /** Returns the size of the boards, if this is a point of the growth series. */
    public OptionalInt size() {
        return size;
    }

    /** Returns an endless sequential stream that is the same for the same seed. */
    public Stream<B> boards(long seed) {
        // Random's first values are alike for neighbouring seeds, so the seed is scattered first.
        return Stream.generate(source.apply(new Random((seed * 0x9E3779B97F4A7C15L) >>> 16)));
    }
}
