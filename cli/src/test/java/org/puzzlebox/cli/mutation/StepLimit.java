package org.puzzlebox.cli.mutation;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Counts the calls and the turns of loops in a mutant, and so ends one that loops without asking a clock. */
public final class StepLimit {
    private static long steps;
    private static long limit = Long.MAX_VALUE;

    /** Ends a mutant. */
    static final class Exceeded extends Error {
        private static final long serialVersionUID = 1;
    }

    private StepLimit() {}

    static void start(long most) {
        steps = 0;
        limit = most;
    }

    static void lift() {
        limit = Long.MAX_VALUE;
    }

    static long steps() {
        return steps;
    }

    /** For the classes that {@link #addTo} has changed. */
    public static void step() {
        if (++steps > limit || (steps % 1024 == 0 && Thread.currentThread().isInterrupted())) {
            throw new Exceeded();
        }
    }

    /** Returns a class file that calls {@link #step} at the start of each method and before each jump back. */
    static byte[] addTo(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor counting = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return new CountingMethod(super.visitMethod(access, name, type, generic, thrown));
            }
        };
        new ClassReader(classFile).accept(counting, 0);
        return writer.toByteArray();
    }

    private static final class CountingMethod extends MethodVisitor {
        private final Set<Label> behind = new HashSet<>();

        CountingMethod(MethodVisitor target) {
            super(Opcodes.ASM9, target);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            callStep();
        }

        @Override
        public void visitLabel(Label label) {
            behind.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label label) {
            if (behind.contains(label)) {
                callStep();
            }
            super.visitJumpInsn(opcode, label);
        }

        private void callStep() {
            visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(StepLimit.class), "step", "()V", false);
        }
    }
}
