package org.puzzlebox.checker.internal;

import org.puzzlebox.Board;

/** A board on which a solver fails, and how. */
public record Failure<B extends Board>(B board, Finding finding) {}
