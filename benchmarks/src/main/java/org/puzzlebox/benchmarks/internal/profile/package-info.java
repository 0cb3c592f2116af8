/** Finds a solver's slow boards and its hot code. */
@NullMarked
package org.puzzlebox.benchmarks.internal.profile;

import org.jspecify.annotations.NullMarked;
