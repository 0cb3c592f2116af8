/** Candy Crush's rules, text forms, workloads and textbook solvers. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.candycrush.internal;

import org.jspecify.annotations.NullMarked;
