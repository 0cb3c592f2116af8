/** What runs inside a JMH fork. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.benchmarks.internal.fork;

import org.jspecify.annotations.NullMarked;
