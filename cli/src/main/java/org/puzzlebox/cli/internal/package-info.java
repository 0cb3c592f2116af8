/** The commands. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.cli.internal;

import org.jspecify.annotations.NullMarked;
