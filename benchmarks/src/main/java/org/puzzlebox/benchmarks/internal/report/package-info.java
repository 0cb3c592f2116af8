/** A suite's results, and the forms in which they are shown and stored. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.benchmarks.internal.report;

import org.jspecify.annotations.NullMarked;
