/**
 * Candy Crush (LeetCode 723). {@link org.puzzlebox.candycrush.CandyCrush} settles boards and plays single swaps.
 * {@link org.puzzlebox.candycrush.Game} is a whole match-3 game that can be saved and restored.
 */
@NullMarked
package org.puzzlebox.candycrush;

import org.jspecify.annotations.NullMarked;
