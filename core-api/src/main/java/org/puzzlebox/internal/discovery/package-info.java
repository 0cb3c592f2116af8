/** Scans for providers, and ranks them. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.internal.discovery;

import org.jspecify.annotations.NullMarked;
