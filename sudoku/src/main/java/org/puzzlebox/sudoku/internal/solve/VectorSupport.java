package org.puzzlebox.sudoku.internal.solve;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** The one place that decides whether {@link Lanes} can run here, and be faster than {@link Bands}. */
final class VectorSupport {
    private static final int MIN_VECTOR_BYTES = 32;

    private VectorSupport() {}

    static Optional<Module> module() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector");
    }

    static Optional<String> problem() {
        if (module().isEmpty()) {
            return Optional.of("it needs the JVM option --add-modules=jdk.incubator.vector");
        }
        return Hardware.PROBLEM;
    }

    /** Asked once, and only with the module present, since it loads the JDK's management classes. */
    private static final class Hardware {
        static final Optional<String> PROBLEM = find();

        private static Optional<String> find() {
            try {
                var vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
                if (!Boolean.parseBoolean(vm.getVMOption("UseCompiler").getValue())
                        || Integer.parseInt(vm.getVMOption("TieredStopAtLevel").getValue()) < 4) {
                    return Optional.of("vector code is slow without the optimising compiler, which is off");
                }
                return Integer.parseInt(vm.getVMOption("MaxVectorSize").getValue()) < MIN_VECTOR_BYTES || lacksAvx2(vm)
                        ? Optional.of("it needs integer vectors of 256 bits or more, as AVX2 has")
                        : Optional.empty();
            } catch (RuntimeException | LinkageError e) {
                return Optional.of("this JVM does not say whether it compiles vector code");
            }
        }

        private static boolean lacksAvx2(HotSpotDiagnosticMXBean vm) {
            return System.getProperty("os.arch").matches("amd64|x86_64")
                    && Integer.parseInt(vm.getVMOption("UseAVX").getValue()) < 2;
        }
    }
}
