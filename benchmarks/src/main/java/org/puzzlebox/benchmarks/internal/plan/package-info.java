/** Options, suites and sweeps, turned into a list of races. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.benchmarks.internal.plan;

import org.jspecify.annotations.NullMarked;
