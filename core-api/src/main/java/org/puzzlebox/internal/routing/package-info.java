/** Gets boards to the default solvers. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.internal.routing;

import org.jspecify.annotations.NullMarked;
