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
import org.puzzlebox.checker.internal.Checker;
import org.puzzlebox.checker.internal.check.CheckLimits;
import org.puzzlebox.checker.internal.check.CheckPlan;
import org.puzzlebox.checker.internal.check.CheckReport;
import org.puzzlebox.checker.internal.check.CheckVerdict;
import org.puzzlebox.checker.internal.check.Coverage;
import org.puzzlebox.checker.internal.check.Failure;
import org.puzzlebox.checker.internal.check.JudgedAttempt;
import org.puzzlebox.checker.internal.input.BoardInput;
import org.puzzlebox.checker.internal.input.InputItem;
import org.puzzlebox.checker.internal.input.PendingLines;
import org.puzzlebox.checker.internal.input.UserBoards;
import org.puzzlebox.checker.internal.plugin.LoadFailure;
import org.puzzlebox.checker.internal.plugin.PluginOptions;
import org.puzzlebox.checker.internal.plugin.SolverInfo;
import org.puzzlebox.checker.internal.plugin.SolverSelection;
import org.puzzlebox.checker.internal.process.JvmOptions;
import org.puzzlebox.checker.internal.process.MessageChannel;
import org.puzzlebox.checker.internal.process.ParentConnection;
import org.puzzlebox.checker.internal.process.ProcessTree;
import org.puzzlebox.checker.internal.process.VectorModule;
import org.puzzlebox.checker.internal.run.Adapter;
import org.puzzlebox.checker.internal.run.AnswerForm;
import org.puzzlebox.checker.internal.run.AnswerFormatter;
import org.puzzlebox.checker.internal.run.Attempt;
import org.puzzlebox.checker.internal.run.Batch;
import org.puzzlebox.checker.internal.run.Judgement;
import org.puzzlebox.checker.internal.run.Limits;
import org.puzzlebox.checker.internal.run.Runner;
import org.puzzlebox.checker.internal.run.SolverFactory;
import org.puzzlebox.checker.internal.run.SolverTask;
import org.puzzlebox.checker.internal.run.Timeable;
import org.puzzlebox.checker.internal.run.Toolchain;
import org.puzzlebox.checker.internal.run.Traits;
import org.puzzlebox.checker.internal.search.EliteSearch;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(place -> !place.contains("/testing/") && !place.contains("-test/"))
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
            "org.puzzlebox.internal.routing",
            "org.puzzlebox.internal.text",
            "org.puzzlebox.checker.internal.console",
            "org.puzzlebox.benchmarks.internal.profile",
            "org.puzzlebox.benchmarks.internal.run",
            "org.puzzlebox.benchmarks.internal.report");

    /** All else that other modules may use of the checker: its front door, and what goes in and out by it. */
    private static final ImmutableSet<Class<?>> FRONT_DOOR = ImmutableSet.of(
            Checker.class,
            // Finding solvers.
            PluginOptions.class,
            SolverSelection.class,
            SolverInfo.class,
            Traits.class,
            Toolchain.class,
            LoadFailure.class,
            // Running one.
            Runner.class,
            Limits.class,
            Batch.class,
            Attempt.class,
            AnswerFormatter.class,
            SolverTask.class,
            Timeable.class,
            // Judging one.
            CheckPlan.class,
            CheckLimits.class,
            CheckReport.class,
            CheckVerdict.class,
            Coverage.class,
            Failure.class,
            JudgedAttempt.class,
            Judgement.class,
            // Searching for its slowest board.
            EliteSearch.class,
            // Giving it the user's own boards.
            BoardInput.class,
            InputItem.class,
            PendingLines.class,
            UserBoards.class,
            // Running one in a JVM that JMH starts.
            SolverFactory.class,
            MessageChannel.class,
            ParentConnection.class,
            ProcessTree.class,
            JvmOptions.class,
            VectorModule.class);

    private static Stream<Dependency> dependenciesOnOtherModules() {
        return dependencies()
                .filter(each -> !root(each.getOriginClass().getPackageName()).equals(root(target(each))));
    }

    @Test
    void otherModulesEnterTheCheckerByItsFrontDoor() {
        assertThat(dependenciesOnOtherModules()
                        .filter(each ->
                                target(each).startsWith("org.puzzlebox.checker") && !OFFERED.contains(target(each)))
                        .map(each -> each.getTargetClass()
                                .getBaseComponentType()
                                .getName()
                                .replaceFirst("\\$.*", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        FRONT_DOOR.stream().map(Class::getName).toList());
    }

    @Test
    void onlyItsTraitsAndItsAdapterKnowWhatFormASolverHas() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Traits.class, AnswerForm.class)
                .and()
                .areNotAssignableTo(Adapter.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(AnswerForm.class)
                .check(ALL);
    }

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
        assertThat(dependenciesOnOtherModules()
                        .map(ArchitectureTest::target)
                        .filter(name -> name.contains(".internal"))
                        .filter(name -> !name.startsWith("org.puzzlebox.checker") || name.endsWith(".console"))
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
