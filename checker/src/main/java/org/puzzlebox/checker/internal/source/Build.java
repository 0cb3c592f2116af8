package org.puzzlebox.checker.internal.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a {@link Language} made of some code.
 *
 * @param classes the folders of its classes, if it has any
 * @param providers the names of its classes that implement a service, by that service
 * @param solutions its LeetCode solutions
 */
public record Build(List<Path> classes, Map<Class<?>, List<String>> providers, List<Solution> solutions) {}
