package org.puzzlebox.benchmarks.internal.stats;

import java.io.Serializable;

/**
 * One turn of a fork: a JMH iteration.
 *
 * @param nanos JMH's time for a board, less the share of it in which the fork waited for a core
 * @param yardstick the time of a fixed piece of work, just before
 */
public record Slice(double nanos, double yardstick) implements Serializable {}
