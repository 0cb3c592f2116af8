/** The {@code bitboard} solvers. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.candycrush.internal.bitboard;

import org.jspecify.annotations.NullMarked;
