package org.puzzlebox.benchmarks.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.stats.Samples;
import org.puzzlebox.checker.internal.process.ProcessTree;

class HtmlReportTest {
    private static final String NAME = "<img src=x>'\"&amp;%s" + "Long".repeat(20);

    /** Loads the report in a frame as wide as a phone, and writes down what the browser made of it. */
    private static final String PROBE = """
            <body><iframe src=report.html width=360 onload="
              const page = contentDocument;
              const all = name => [...page.querySelectorAll(name)];
              document.body.textContent = JSON.stringify({
                foreign: all('img, script').length,
                name: all('td').at(0).firstChild.textContent.trim().length,
                overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
                dots: all('circle').map(dot => dot.getBoundingClientRect().x),
                clipped: all('svg text').filter(text => text.getBBox().x < 0 && !text.hasAttribute('transform')).length,
                ink: Number(contentWindow.getComputedStyle(page.querySelector('h1')).color.match(/\\d+/)[0])})"></iframe>""";

    @TempDir
    Path folder;

    @BeforeEach
    void writeAReport() throws IOException {
        Row crashed = Samples.entrant("broken").untimed(Row.Status.CRASHED, NAME);
        Samples.store(
                Samples.results(
                        Samples.race(
                                Samples.row(NAME, 10),
                                Samples.row("slow", 1000),
                                Samples.row("slower", 100_000),
                                crashed),
                        Samples.step(1, Samples.row(NAME, 50)),
                        Samples.step(2, Samples.row(NAME, 500))),
                folder);
    }

    @Test
    void thePageStandsAloneAndNamesStayText() {
        assertThat(folder.resolve("report.html"))
                .content(UTF_8)
                .contains("&lt;img src=x&gt;", "puzzlebox bench", "-Xmx1g", Samples.HERE.jdk())
                .doesNotContain("<img", "<script", "<link", "href='http", "src='http", "url(");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsWellAtPhoneWidthInChromium(boolean dark) throws Exception {
        JsonNode page = probe(dark);
        assertThat(page.get("foreign").asInt()).isZero();
        assertThat(page.get("name").asInt()).isEqualTo(NAME.length());
        assertThat(page.get("overflow").asInt()).isZero();
        assertThat(page.get("clipped").asInt()).isZero();
        assertThat(page.get("ink").asInt() > 128).as("light text").isEqualTo(dark);
        int step = page.at("/dots/1").asInt() - page.at("/dots/0").asInt();
        assertThat(step).isGreaterThan(30);
        assertThat(page.at("/dots/2").asInt() - page.at("/dots/1").asInt())
                .as("a log scale")
                .isCloseTo(step, within(2));
    }

    private JsonNode probe(boolean dark) throws Exception {
        Optional<Path> browser = Splitter.on(File.pathSeparatorChar)
                .splitToStream(System.getenv("PATH"))
                .flatMap(place -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(Path.of(place)::resolve))
                .filter(Files::isExecutable)
                .findFirst();
        if (browser.isEmpty()) {
            System.err.println("Skipping the report's browser test: no Chromium is on the PATH.");
        }
        assumeTrue(browser.isPresent(), "no Chromium is on the PATH");
        List<String> command = Lists.newArrayList(
                browser.get().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + folder.resolve("profile"),
                "--blink-settings=preferredColorScheme=" + (dark ? 0 : 1),
                "--dump-dom",
                Files.writeString(folder.resolve("probe.html"), PROBE).toUri().toString());
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Path dom = folder.resolve("dom");
        Process process = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            ProcessTree.end(process.toHandle());
        }
        return new ObjectMapper().readTree(Files.readString(dom).replaceFirst("(?s).*<body>", ""));
    }
}
