package org.puzzlebox.checker.internal.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.checker.internal.process.CapturedOutput;
import org.puzzlebox.checker.internal.process.ChildJvm;
import org.puzzlebox.checker.internal.process.ParentConnection;
import org.puzzlebox.checker.internal.process.Request;

/** The main class of the child of a {@link ChildRunner}. It is a {@link LocalRunner} that answers requests. */
public final class SolverServer {
    private final CapturedOutput prints = new CapturedOutput();
    private @Nullable Session<?> session;

    private record Session<B extends Board>(SolverFactory.Loaded<B> solver, Runner<B> runner) {
        Session(SolverFactory.Loaded<B> solver, AnswerFormatter formatter) {
            this(solver, LocalRunner.of(solver, formatter));
        }

        Batch solve(Solve request) {
            return runner.solve(solver.parse(request.boards), request.call, request.limits);
        }

        <R> SolverTask.Result<R> run(RunTask<R> request) {
            return runner.run(request.task, solver.parse(request.boards), request.limit);
        }
    }

    /** Comes first, and runs no code of the solver. */
    record Open(SolverFactory solver, AnswerFormatter formatter) implements Request<SolverServer, Boolean> {
        @Override
        public Boolean answer(SolverServer server) {
            server.session = new Session<>(solver.load(), formatter);
            return true;
        }
    }

    record Solve(List<String> boards, Runner.Call call, Limits limits) implements Request<SolverServer, Batch> {
        @Override
        public Batch answer(SolverServer server) throws IOException {
            server.prints.reset();
            return requireNonNull(server.session).solve(this);
        }
    }

    record JudgeBatch(Duration limit) implements Request<SolverServer, List<Judgement>> {
        @Override
        public List<Judgement> answer(SolverServer server) {
            return requireNonNull(server.session).runner.judge(limit);
        }
    }

    record RunTask<R>(SolverTask<R> task, List<String> boards, Duration limit)
            implements Request<SolverServer, SolverTask.Result<R>> {
        @Override
        public SolverTask.Result<R> answer(SolverServer server) {
            return requireNonNull(server.session).run(this);
        }
    }

    private SolverServer() {}

    /** Is started by {@link ChildJvm}. */
    public static void main(String[] args) {
        SolverServer server = new SolverServer();
        ParentConnection.serve(args, server, server.prints);
    }
}
