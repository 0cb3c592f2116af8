package org.puzzlebox.benchmarks.internal.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/**
 * Where a solver's own code spends its time, and allocates. What it calls in a library counts for the line that calls.
 *
 * @param samples how many samples the shares of time rest on
 */
public record HotCode(long samples, List<Place> methods, List<Place> lines, List<Place> allocations) {
    static final HotCode NONE = new HotCode(0, List.of(), List.of(), List.of());

    private static final Pattern NOT_A_SOLVER = Pattern.compile(
            "(java|javax|javafx|jdk|sun|com\\.sun|com\\.google|com\\.fasterxml|org\\.puzzlebox\\.(checker|benchmarks|internal))\\..*");

    /**
     * A method, or a line of it, and its share.
     *
     * @param type the top-level class, without its package
     * @param line 0 for the whole method
     */
    public record Place(String type, String method, int line, double share) {
        /** Returns the method, and the line if there is one. */
        public String name() {
            return method + (line > 0 ? ":" + line : "");
        }
    }

    /** Reads a recording. Only for a built-in solver does puzzlebox's own code count as the solver's. */
    static HotCode read(Path recording, boolean builtIn) throws IOException {
        Map<Place, Double> methods = new HashMap<>();
        Map<Place, Double> lines = new HashMap<>();
        Map<Place, Double> allocations = new HashMap<>();
        long samples = 0;
        boolean allocated = false;
        try (RecordingFile events = new RecordingFile(recording)) {
            while (events.hasMoreEvents()) {
                RecordedEvent event = events.readEvent();
                Place place = placeOf(event, builtIn);
                if (place != null && event.hasField("weight")) {
                    // A thread's first sample stands for all that it allocated before the recording.
                    allocations.merge(place, allocated ? event.getLong("weight") : 0.0, Double::sum);
                    allocated = true;
                } else if (place != null) {
                    samples++;
                    lines.merge(place, 1.0, Double::sum);
                    methods.merge(new Place(place.type, place.method, 0, 0), 1.0, Double::sum);
                }
            }
        }
        return new HotCode(samples, ranked(methods), ranked(lines), ranked(allocations));
    }

    private static @Nullable Place placeOf(RecordedEvent event, boolean builtIn) {
        RecordedThread thread = event.hasField("sampledThread") ? event.getThread("sampledThread") : event.getThread();
        // The main thread only reads the boards.
        if (event.getStackTrace() == null || thread == null || "main".equals(thread.getJavaName())) {
            return null;
        }
        for (RecordedFrame frame : event.getStackTrace().getFrames()) {
            String type = frame.getMethod().getType().getName();
            if (!NOT_A_SOLVER.matcher(type).matches()
                    && (builtIn || !type.startsWith("org.puzzlebox."))
                    && !frame.getMethod().isHidden()
                    && !type.contains("$$Lambda")) {
                String simple = type.substring(type.lastIndexOf('.') + 1);
                return new Place(
                        simple.replaceFirst("\\$.*", ""),
                        simple + "." + frame.getMethod().getName(),
                        Math.max(0, frame.getLineNumber()),
                        0);
            }
        }
        return null;
    }

    private static List<Place> ranked(Map<Place, Double> weights) {
        double total =
                weights.values().stream().mapToDouble(Double::doubleValue).sum();
        return weights.entrySet().stream()
                .filter(each -> each.getValue() > 0)
                .map(each -> new Place(
                        each.getKey().type, each.getKey().method, each.getKey().line, each.getValue() / total))
                .sorted(Comparator.comparingDouble(Place::share).reversed().thenComparing(Place::name))
                .toList();
    }
}
