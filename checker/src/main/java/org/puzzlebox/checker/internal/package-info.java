/** Judges a solver in a JVM of its own, and shrinks its failures. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.checker.internal;

import org.jspecify.annotations.NullMarked;
