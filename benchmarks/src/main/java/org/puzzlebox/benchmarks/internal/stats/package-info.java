/** What the times mean: intervals, ties and the gate. */
@NullMarked
package org.puzzlebox.benchmarks.internal.stats;

import org.jspecify.annotations.NullMarked;
