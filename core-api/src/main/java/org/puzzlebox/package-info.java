/**
 * The service interfaces, and the catalog that finds their providers on the classpath.
 *
 * <p>To add an algorithm, implement {@link org.puzzlebox.Solver}. To add a puzzle, implement
 * {@link org.puzzlebox.Board} and {@link org.puzzlebox.Puzzle}. To use them, ask a {@link org.puzzlebox.Catalog}.
 */
@NullMarked
package org.puzzlebox;

import org.jspecify.annotations.NullMarked;
