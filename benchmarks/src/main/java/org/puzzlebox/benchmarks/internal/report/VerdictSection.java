package org.puzzlebox.benchmarks.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.puzzlebox.benchmarks.internal.stats.Comparison;
import org.puzzlebox.benchmarks.internal.stats.Row;
import org.puzzlebox.benchmarks.internal.store.Results;
import org.puzzlebox.checker.internal.console.ExitStatus;

/** A run's verdicts in words: each section has a title, and a line for each row. Wrong answers come before any time. */
record VerdictSection(String title, List<String> lines, Tone tone) {
    static List<VerdictSection> of(Results results) {
        List<VerdictSection> sections = new ArrayList<>();
        List<Comparison> builds = results.comparisons().stream()
                .filter(each -> each.earlier().isPresent())
                .toList();
        List<Comparison> baseline = results.comparisons().stream()
                .filter(each -> each.earlier().isEmpty())
                .toList();
        sections.add(new VerdictSection(
                "These solvers are WRONG, so their times don't count", wrongAnswers(results), Tone.BAD));
        sections.add(new VerdictSection(
                "Beside the earlier build",
                builds.stream().map(each -> besideBuild(results, each)).toList(),
                tone(builds)));
        String margin = baseline.stream()
                .map(each -> NumberFormats.percent(each.threshold()))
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
        sections.add(new VerdictSection(
                "Errors", results.errors().stream().flatMap(String::lines).toList(), Tone.BAD));
        sections.removeIf(section -> section.lines.isEmpty());
        if (results.complete()
                && results.rows().noneMatch(Row::isFailure)
                && baseline.stream().anyMatch(each -> each.ratio().isPresent())
                && baseline.stream().allMatch(each -> each.outcome().status() == ExitStatus.OK)) {
            sections.add(0, new VerdictSection("No row is " + rule, List.of(), Tone.GOOD));
        }
        return sections;
    }

    /** Returns a line for each row that gave a wrong answer or crashed. */
    static List<String> wrongAnswers(Results results) {
        return results.rows()
                .filter(Row::isFailure)
                .map(row -> row.key() + ": " + row.failure())
                .toList();
    }

    private static String besideBuild(Results results, Comparison each) {
        if (each.outcome() == Comparison.Outcome.WRONG) {
            return each.key() + ": wrong, " + each.note();
        }
        return each.key() + ": " + each.outcome() + ", " + figures(each) + ", against " + each.against()
                + " with a threshold of " + NumberFormats.percent(each.threshold())
                + results.rows()
                        .filter(row -> row.key().equals(each.key()))
                        .map(now -> counts(each.earlier().orElseThrow(), now))
                        .collect(joining());
    }

    /** Says how the counts changed, on the boards that both builds were counted on. */
    private static String counts(Row then, Row now) {
        Map<String, Double> before =
                then.findings().counts().meansBeside(now.findings().counts());
        return now.findings().counts().meansBeside(then.findings().counts()).entrySet().stream()
                .filter(count -> before.containsKey(count.getKey()))
                .map(count -> "; " + count.getKey() + " "
                        + countChange(before.getOrDefault(count.getKey(), 0.0), count.getValue()))
                .collect(joining());
    }

    private static String countChange(double then, double now) {
        if (then == now) {
            return "unchanged";
        }
        return NumberFormats.count(then) + " -> " + NumberFormats.count(now)
                + (then > 0 ? String.format(Locale.ROOT, " (%+.1f%%)", 100 * (now / then - 1)) : "");
    }

    private static Tone tone(List<Comparison> comparisons) {
        return comparisons.stream().allMatch(each -> each.outcome().status() == ExitStatus.OK) ? Tone.GOOD : Tone.BAD;
    }

    private static VerdictSection section(String title, List<Comparison> all, Comparison.Outcome outcome) {
        return new VerdictSection(
                title,
                all.stream()
                        .filter(each -> each.outcome() == outcome)
                        .map(each -> each.key() + (figures(each).isEmpty() ? "" : ": " + figures(each)))
                        .toList(),
                outcome.status() == ExitStatus.OK ? Tone.GOOD : Tone.BAD);
    }

    private static String figures(Comparison comparison) {
        return comparison.ratio().map(NumberFormats::ratio).orElse(comparison.note());
    }

    /** Returns the title with the mark that ends it. */
    String heading() {
        return title + (lines.isEmpty() ? "." : ":");
    }
}
