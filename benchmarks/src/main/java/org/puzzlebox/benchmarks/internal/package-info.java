/** Plans and runs a suite, row by row. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.benchmarks.internal;

import org.jspecify.annotations.NullMarked;
