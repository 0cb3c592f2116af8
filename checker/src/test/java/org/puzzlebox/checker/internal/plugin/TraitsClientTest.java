package org.puzzlebox.checker.internal.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.checker.internal.process.Workplace;
import org.puzzlebox.internal.discovery.ProviderFailure;

class TraitsClientTest extends PluginFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            static { Runtime.getRuntime().halt(0); } ~ PT10M ~ ended the JVM with exit status 0
            static { new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); } ~ PT0.05S ~ still loading after
            public int priority() { throw new Error("no"); } ~ PT10M ~ java.lang.Error: no
            """)
    void aSolverThatDoesNotLoadIsAFailureAndNoMore(String member, Duration limit, String cause) throws IOException {
        List<Plugin> all = plugins("double", write("Mine.java", solver("Mine", "return 2;", member)))
                .all();
        List<ProviderFailure> failures = new ArrayList<>();
        try (TraitsClient client = new TraitsClient(all, Workplace.ISOLATED, limit)) {
            assertThat(client.describe(new Origin("Mine", "Mine.java", 0, true, Plugin.Role.NAMED), failures::add))
                    .isEmpty();
        }
        assertThat(failures).singleElement().asString().contains(cause);
    }
}
