/** Plans races, checks the solvers, and has JMH time them in turns. */
@NullMarked
package org.puzzlebox.benchmarks.internal.race;

import org.jspecify.annotations.NullMarked;
