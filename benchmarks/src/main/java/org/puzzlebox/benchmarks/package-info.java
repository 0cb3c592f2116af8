/** The entry point of {@code benchmarks.jar}. */
@NullMarked
package org.puzzlebox.benchmarks;

import org.jspecify.annotations.NullMarked;
