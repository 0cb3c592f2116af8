/** What the board readers have in common. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.internal.text;

import org.jspecify.annotations.NullMarked;
