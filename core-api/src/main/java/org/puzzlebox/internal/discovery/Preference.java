package org.puzzlebox.internal.discovery;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.util.Collections;
import java.util.Optional;
import java.util.Properties;
import org.puzzlebox.TextInput;
import org.puzzlebox.UsageException;

/**
 * A choice of default solver that overrides the priorities.
 *
 * @param place where the choice was made, for people to read
 * @param exclusive whether a board that the solver does not accept is refused, and not passed on
 */
public record Preference(String solver, String place, boolean exclusive) {
    /** The file on the classpath that chooses. */
    public static final String FILE = "puzzlebox.properties";

    /** Returns the name of the system property, and of the key in the file. */
    public static String key(String puzzle) {
        return "puzzlebox.solver." + puzzle;
    }

    /** Returns what the system property says, or else the first file that has the key. */
    public static Optional<Preference> find(String puzzle, ClassLoader loader) {
        String key = key(puzzle);
        String chosen = System.getProperty(key);
        if (chosen != null) {
            return Optional.of(new Preference(chosen, "the system property " + key, true));
        }
        String place = FILE;
        try {
            for (URL file : Collections.list(loader.getResources(FILE))) {
                place = FILE + " in " + ProviderScan.homeOf(file, FILE);
                chosen = read(file).getProperty(key);
                if (chosen != null) {
                    return Optional.of(new Preference(chosen.strip(), place, false));
                }
            }
            return Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            throw new UsageException("Can't read " + place + ": " + e.getMessage());
        }
    }

    private static Properties read(URL file) throws IOException {
        TextInput input = TextInput.of(new ByteArrayInputStream(ProviderScan.bytesOf(file)));
        StringBuilder text = new StringBuilder();
        for (int c = input.read(); c >= 0; c = input.read()) {
            text.append((char) c);
        }
        Properties properties = new Properties();
        properties.load(new StringReader(text.toString()));
        return properties;
    }
}
