/** Finds providers, and chooses the solver for a board. */
@NullMarked
package org.puzzlebox.internal.discovery;

import org.jspecify.annotations.NullMarked;
