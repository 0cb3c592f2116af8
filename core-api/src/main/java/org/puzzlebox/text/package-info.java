/** The kit with which a puzzle reads files: extend {@link org.puzzlebox.text.LayoutReader}. */
@NullMarked
package org.puzzlebox.text;

import org.jspecify.annotations.NullMarked;
