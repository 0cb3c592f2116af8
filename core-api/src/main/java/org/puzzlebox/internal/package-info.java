/** Discovery and plumbing that puzzlebox's own modules share. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.internal;

import org.jspecify.annotations.NullMarked;
