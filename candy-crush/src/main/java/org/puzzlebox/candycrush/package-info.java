/** Candy Crush (LeetCode 723): settling boards and playing swaps. Start at {@link org.puzzlebox.candycrush.CandyCrush}. */
@NullMarked
package org.puzzlebox.candycrush;

import org.jspecify.annotations.NullMarked;
