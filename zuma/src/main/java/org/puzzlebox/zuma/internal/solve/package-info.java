/** The rules, and the searches that are plain enough to trust by reading. */
@NullMarked
package org.puzzlebox.zuma.internal.solve;

import org.jspecify.annotations.NullMarked;
