/** Verifies a race's solvers, starts their forks and gives them turns. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.benchmarks.internal.run;

import org.jspecify.annotations.NullMarked;
