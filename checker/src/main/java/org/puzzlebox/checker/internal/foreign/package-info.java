/** Solutions that are not on the JVM: how each language is built, and how its driver is talked to. It knows no puzzle. */
@NullMarked
package org.puzzlebox.checker.internal.foreign;

import org.jspecify.annotations.NullMarked;
