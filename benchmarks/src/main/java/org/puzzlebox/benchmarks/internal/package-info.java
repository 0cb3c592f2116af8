/** The JMH benchmark itself. Stored results hold its full name, so it stays in this package. */
@NullMarked
package org.puzzlebox.benchmarks.internal;

import org.jspecify.annotations.NullMarked;
