/** A run's results, as {@code run.json} and {@code results.json} hold them. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.benchmarks.internal.store;

import org.jspecify.annotations.NullMarked;
