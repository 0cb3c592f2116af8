package org.puzzlebox.checker.internal.check;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Tells how many of a plan's boards a check has been through.
 *
 * <p>If the plan does not know its total, another thread makes the boards and counts them. That also has them ready when
 * the check gets to them.
 */
final class CheckProgress implements AutoCloseable {
    /** Most wrong solutions have failed by then, and should not have to share the machine with that thread. */
    private static final int COUNT_AFTER = 100;

    private final CheckPlan<?> plan;
    private final Consumer<String> listener;
    private final AtomicLong planned = new AtomicLong();
    private volatile boolean counted;
    private volatile boolean closed;
    private boolean counting;
    private long drawn;

    CheckProgress(CheckPlan<?> plan, Consumer<String> listener) {
        this.plan = plan;
        this.listener = listener;
    }

    /** Notes that the check has taken a board from the plan, whether or not the solver gets it. */
    void noteDrawn() {
        if (++drawn > COUNT_AFTER && !counting && plan.total().isEmpty()) {
            counting = true;
            Thread counter = new Thread(this::count, "puzzlebox-boards");
            counter.setDaemon(true);
            // Whatever making a board throws, the check meets too when it gets there.
            counter.setUncaughtExceptionHandler((thread, thrown) -> {});
            counter.start();
        }
    }

    private void count() {
        for (Stage<?> stage : plan.stages()) {
            if (stage.kind() != Stage.Kind.RESERVE && !closed) {
                stage.boards().get().takeWhile(board -> !closed).forEach(board -> planned.incrementAndGet());
            }
        }
        counted = true;
    }

    void tell(Stage<?> stage, long answered) {
        boolean known = plan.total().isPresent();
        listener.accept(String.format(
                Locale.ROOT,
                "%,d of %s%,d boards, now %s ones",
                known ? answered : drawn,
                known || counted ? "" : "at least ",
                plan.total().orElse(Math.max(drawn, planned.get())),
                stage.name()));
    }

    void tell(String status) {
        listener.accept(status);
    }

    @Override
    public void close() {
        closed = true;
    }
}
