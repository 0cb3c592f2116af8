package org.puzzlebox.checker.internal.plugin;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Names plug-ins after their files, with no more of each path than it takes to tell them apart. */
final class PluginNames {
    private PluginNames() {}

    /** Returns a name for each file. Where names are alike, folders are added; and where only endings differ, those. */
    static Map<Path, String> of(List<Path> files) {
        Map<Path, String> names = new HashMap<>();
        for (List<Path> namesakes :
                files.stream().collect(Collectors.groupingBy(PluginNames::stem)).values()) {
            Multiset<List<String>> folders = HashMultiset.create(Lists.transform(namesakes, PluginNames::foldersOf));
            int shared = sharedStart(folders.elementSet());
            for (Path file : namesakes) {
                List<String> above = foldersOf(file);
                List<String> parts = new ArrayList<>(above.subList(shared, above.size()));
                parts.add(folders.count(above) == 1 ? stem(file) : String.valueOf(file.getFileName()));
                // A comma would split the name in --solver A,B.
                names.put(file, String.join("/", parts).replace(',', '_'));
            }
        }
        return names;
    }

    private static String stem(Path file) {
        return MoreFiles.getNameWithoutExtension(file);
    }

    private static List<String> foldersOf(Path file) {
        return Streams.stream(file.toAbsolutePath().normalize().resolveSibling(""))
                .map(Path::toString)
                .toList();
    }

    /** Returns how many folders all the paths start with. */
    private static int sharedStart(Set<List<String>> paths) {
        int shortest = paths.stream().mapToInt(List::size).min().orElseThrow();
        return (int) IntStream.range(0, shortest)
                .takeWhile(
                        i -> paths.stream().map(path -> path.get(i)).distinct().count() == 1)
                .count();
    }
}
