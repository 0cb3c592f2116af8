/** Plug-ins' paths, jars and class loaders, and the registry of the solvers that are found. Not API: any release may change it. */
@NullMarked
package org.puzzlebox.checker.internal.plugin;

import org.jspecify.annotations.NullMarked;
