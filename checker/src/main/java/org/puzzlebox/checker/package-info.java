/** The contract test that any solver can inherit. */
@NullMarked
package org.puzzlebox.checker;

import org.jspecify.annotations.NullMarked;
