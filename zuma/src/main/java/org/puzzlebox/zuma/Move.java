package org.puzzlebox.zuma;

import java.io.Serializable;

/**
 * One move, which puts a ball from the hand into the row. {@link Zuma#play} makes it.
 *
 * @param ball its colour, A to Z
 * @param at the number of balls to its left in the row as it then stands
 */
public record Move(char ball, int at) implements Serializable {}
