package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.checker.internal.console.ExitStatus;

/** The gate's findings in words: each section has a title, and a line for each row. */
record Verdicts(String title, List<String> lines, boolean bad) {
    static List<Verdicts> of(Results results) {
        List<Verdicts> sections = new ArrayList<>();
        List<Comparison> builds = results.comparisons().stream()
                .filter(each -> each.earlier().isPresent())
                .toList();
        List<Comparison> baseline = results.comparisons().stream()
                .filter(each -> each.earlier().isEmpty())
                .toList();
        sections.add(new Verdicts(
                "Beside the earlier build",
                builds.stream()
                        .map(each -> each.key() + ": " + each.outcome() + ", " + figures(each) + ", against "
                                + each.against() + " with a threshold of " + Figures.percent(each.threshold()))
                        .toList(),
                builds.stream().anyMatch(each -> each.outcome().status() != ExitStatus.OK)));
        String margin = baseline.stream()
                .map(each -> Figures.percent(each.threshold()))
                .distinct()
                .collect(joining(" or "));
        String rule = "slower than the baseline by more than " + margin + " and both errors";
        sections.add(section("These rows are " + rule, baseline, Comparison.Outcome.SLOWER));
        sections.add(section(
                "Inconclusive: the machine was too noisy, or the change too near " + margin + ", to tell",
                baseline,
                Comparison.Outcome.INCONCLUSIVE));
        sections.add(section("Faster than the baseline", baseline, Comparison.Outcome.FASTER));
        sections.add(section("New since the baseline", baseline, Comparison.Outcome.NEW));
        sections.add(section("Gone since the baseline", baseline, Comparison.Outcome.GONE));
        sections.add(new Verdicts("Errors", results.errors(), true));
        sections.removeIf(section -> section.lines.isEmpty());
        if (results.complete()
                && baseline.stream().anyMatch(each -> each.ratio().isPresent())
                && baseline.stream().allMatch(each -> each.outcome().status() == ExitStatus.OK)) {
            sections.add(0, new Verdicts("No row is " + rule, List.of(), false));
        }
        return sections;
    }

    private static Verdicts section(String title, List<Comparison> all, Comparison.Outcome outcome) {
        return new Verdicts(
                title,
                all.stream()
                        .filter(each -> each.outcome() == outcome)
                        .map(each -> each.key() + (figures(each).isEmpty() ? "" : ": " + figures(each)))
                        .toList(),
                outcome.status() != ExitStatus.OK);
    }

    private static String figures(Comparison comparison) {
        return comparison.ratio().map(Figures::ratio).orElse(comparison.note());
    }

    /** Returns the title with the mark that ends it. */
    String heading() {
        return title + (lines.isEmpty() ? "." : ":");
    }
}
