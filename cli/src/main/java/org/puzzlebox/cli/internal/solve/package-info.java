/** Streams boards through solvers on all cores, and keeps their order. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.cli.internal.solve;

import org.jspecify.annotations.NullMarked;
