package org.puzzlebox.internal.text;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Question;

/** Builds the ordered maps of {@link Question#json}, which may hold nulls. */
public final class Fields {
    private final Map<String, @Nullable Object> map = new LinkedHashMap<>();

    /** Adds a field. */
    public Fields put(String name, @Nullable Object value) {
        map.put(name, value);
        return this;
    }

    /** Returns the fields in the order in which they were added. */
    public Map<String, @Nullable Object> toMap() {
        return map;
    }
}
