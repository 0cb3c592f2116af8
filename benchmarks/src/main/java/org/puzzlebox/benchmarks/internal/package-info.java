/** What runs in a JMH fork. Stored results name {@code SolverBenchmark}, so it stays in this package. */
@NullMarked
package org.puzzlebox.benchmarks.internal;

import org.jspecify.annotations.NullMarked;
