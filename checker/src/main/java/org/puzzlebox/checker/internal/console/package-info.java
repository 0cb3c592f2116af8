/** What commands print: tables, progress, durations, JSON and exit statuses. */
@NullMarked
package org.puzzlebox.checker.internal.console;

import org.jspecify.annotations.NullMarked;
