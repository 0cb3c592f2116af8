/** The entry point of the {@code puzzlebox} command. */
@NullMarked
package org.puzzlebox.cli;

import org.jspecify.annotations.NullMarked;
