/** Zuma (LeetCode 488): the fewest moves that clear a row of balls. Start at {@link org.puzzlebox.zuma.Zuma}. */
@NullMarked
package org.puzzlebox.zuma;

import org.jspecify.annotations.NullMarked;
