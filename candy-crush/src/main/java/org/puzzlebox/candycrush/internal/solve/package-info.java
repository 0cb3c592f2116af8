/** The textbook solvers. */
@NullMarked
package org.puzzlebox.candycrush.internal.solve;

import org.jspecify.annotations.NullMarked;
