package org.puzzlebox.cli.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableSet;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(place -> !place.contains("/testing/"))
            .importPackages("org.puzzlebox");

    @Test
    void theHarnessKnowsNoPuzzleAndAPuzzleKnowsOnlyTheCore() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("org.puzzlebox", "org.puzzlebox.internal..", "org.puzzlebox.text")
                .layer("candy-crush")
                .definedBy("org.puzzlebox.candycrush..")
                .layer("zuma")
                .definedBy("org.puzzlebox.zuma..")
                .layer("sudoku")
                .definedBy("org.puzzlebox.sudoku..")
                .layer("checker")
                .definedBy("org.puzzlebox.checker..")
                .layer("benchmarks")
                .definedBy("org.puzzlebox.benchmarks..")
                .layer("cli")
                .definedBy("org.puzzlebox.cli..")
                .whereLayer("candy-crush")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("zuma")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("sudoku")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("benchmarks")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("checker")
                .mayOnlyBeAccessedByLayers("benchmarks", "cli")
                .check(ALL);
    }

    /** Besides its root, each module offers these packages to the others. */
    private static final ImmutableSet<String> OFFERED = ImmutableSet.of(
            "org.puzzlebox.internal.discovery",
            "org.puzzlebox.internal.text",
            "org.puzzlebox.checker.internal.check",
            "org.puzzlebox.checker.internal.console",
            "org.puzzlebox.checker.internal.load",
            "org.puzzlebox.checker.internal.run",
            "org.puzzlebox.benchmarks.internal.profile",
            "org.puzzlebox.benchmarks.internal.race",
            "org.puzzlebox.benchmarks.internal.report");

    private static Stream<Dependency> dependencies() {
        return ALL.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(dependency -> target(dependency).startsWith("org.puzzlebox"));
    }

    private static String target(Dependency dependency) {
        return dependency.getTargetClass().getBaseComponentType().getPackageName();
    }

    private static String root(String name) {
        return name.replaceFirst("\\.(internal|text)\\b.*", "");
    }

    @Test
    void modulesUseJustThePackagesThatAreOffered() {
        assertThat(dependencies()
                        .filter(each ->
                                !root(each.getOriginClass().getPackageName()).equals(root(target(each))))
                        .map(ArchitectureTest::target)
                        .filter(name -> name.contains(".internal"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(OFFERED);
    }

    /** A root package is a released facade, so it can't help using the internal packages that use its types. */
    @Test
    void noPackagesFormACycle() {
        SlicesRuleDefinition.slices()
                .matching("org.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        JavaClass.Predicates.resideOutsideOfPackages("..internal..", "..text.."),
                        DescribedPredicate.alwaysTrue())
                .check(ALL);
    }

    @Test
    void theLaunchersAndTheHarnessHaveNoWordOfAPuzzleOutsideTheirHelp() throws IOException {
        for (String place :
                List.of("../puzzlebox", "src/dist/bin", "src/main", "../checker/src/main", "../benchmarks/src/main")) {
            try (Stream<Path> files = Files.walk(Path.of(place))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    assertThat(Files.readAllLines(file))
                            .as("%s", file)
                            .noneMatch(line ->
                                    line.matches("(?i).*(sudoku|sweeper).*") && !line.contains("\"  puzzlebox "));
                }
            }
        }
    }

    @Test
    void solversAndPuzzlesAreInternal() {
        classes()
                .that()
                .implement(Solver.class)
                .or()
                .implement(Puzzle.class)
                .should()
                .resideInAPackage("..internal..")
                .check(ALL);
    }

    @Test
    void onlyTheContractTestNeedsJUnit() {
        noClasses()
                .that()
                .doNotHaveSimpleName("SolverContract")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.junit..")
                .check(ALL);
    }

    @Test
    void onlyOneClassNeedsTheVectorModule() {
        noClasses()
                .that()
                .doNotHaveSimpleName("VectorSweeper")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(ALL);
    }
}
