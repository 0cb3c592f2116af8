/** The checker's front door, through which the other modules find, run and judge solvers. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.checker.internal;

import org.jspecify.annotations.NullMarked;
