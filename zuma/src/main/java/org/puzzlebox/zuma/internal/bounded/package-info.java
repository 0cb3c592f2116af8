/** The {@code bounded} solver and its proofs. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.zuma.internal.bounded;

import org.jspecify.annotations.NullMarked;
