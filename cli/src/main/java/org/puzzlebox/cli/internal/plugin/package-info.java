/** Finds plug-ins, and compiles those that are source files. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.cli.internal.plugin;

import org.jspecify.annotations.NullMarked;
