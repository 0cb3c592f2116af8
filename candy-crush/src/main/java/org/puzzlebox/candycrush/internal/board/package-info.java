/** The rules, on plain arrays. */
@NullMarked
package org.puzzlebox.candycrush.internal.board;

import org.jspecify.annotations.NullMarked;
