/** Child processes, their clocks and their scratch folders: all that differs between systems. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.checker.internal.process;

import org.jspecify.annotations.NullMarked;
