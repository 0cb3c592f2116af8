/** The seeded search for boards that differ. It knows a puzzle only by its measures and its mutations. */
@NullMarked
package org.puzzlebox.checker.internal.search;

import org.jspecify.annotations.NullMarked;
