package org.puzzlebox.checker.internal.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.checker.internal.run.Traits;
import org.puzzlebox.checker.internal.source.SourceReader;
import org.puzzlebox.internal.discovery.Candidate;

/** A solver among the others of its puzzle. */
public final class SolverInfo implements Candidate {
    private final String name;
    private final Traits traits;
    private final Origin origin;
    private final @Nullable String shadowedBy;

    /** Takes the source of the solver that has its name and hides it, if there is one. */
    SolverInfo(String name, Traits traits, Origin origin, @Nullable String shadowedBy) {
        this.name = name;
        this.traits = traits;
        this.origin = origin;
        this.shadowedBy = shadowedBy;
    }

    /** Returns the solver's own name, with its place added if another has that too. */
    @Override
    public String name() {
        return name;
    }

    /** Returns what the solver says of itself. */
    public Traits traits() {
        return traits;
    }

    Origin origin() {
        return origin;
    }

    /** Returns its jar, folder, source file or command, for people to read. */
    public String source() {
        return origin.source();
    }

    /** Returns the lines of the source file that its samples refer to, or none. */
    public List<String> sourceLines() throws IOException {
        return origin.standalone() && traits.runsInJvm()
                ? SourceReader.read(Path.of(source())).lines().toList()
                : List.of();
    }

    /** Returns whether it is on the JVM's own classpath. */
    public boolean isBuiltIn() {
        return origin.plugin() == Origin.CLASSPATH;
    }

    /** Returns whether it came from a plug-in that the command line gives. */
    public boolean wasAskedFor() {
        return origin.role() != Plugin.Role.AMBIENT;
    }

    /** Returns whether it came from {@code --against}. */
    public boolean isEarlier() {
        return origin.role() == Plugin.Role.EARLIER;
    }

    /** Returns whether its own name leads to another solver. */
    public boolean isShadowed() {
        return shadowedBy != null;
    }

    /** Says why the solver is shadowed or can't run, if it is either. */
    public Optional<String> whyNotReady() {
        return shadowedBy != null ? Optional.of("the one in " + shadowedBy + " comes first") : unavailableReason();
    }

    @Override
    public int priority() {
        return traits.priority();
    }

    @Override
    public boolean mayBeDefault() {
        return traits.mayBeDefault() && !isShadowed();
    }

    @Override
    public Optional<String> unavailableReason() {
        return Optional.ofNullable(traits.unavailable());
    }
}
