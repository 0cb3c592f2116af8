/** Turns what the user named into boards, and into plug-ins with class loaders. No solver's code runs here. */
@NullMarked
package org.puzzlebox.checker.internal.load;

import org.jspecify.annotations.NullMarked;
