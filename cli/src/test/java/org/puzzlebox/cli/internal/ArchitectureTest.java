package org.puzzlebox.cli.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Puzzle;
import org.puzzlebox.Solver;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.puzzlebox");

    @Test
    void theHarnessKnowsNoPuzzleAndAPuzzleKnowsOnlyTheCore() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("org.puzzlebox", "org.puzzlebox.internal..")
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
