package org.puzzlebox.checker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * The messages between {@link SolverProcess} and {@link SolverServer}: lists of strings.
 *
 * <p>Each starts with a marker, since the JVM, or a solver that opens the file descriptor, may write in between.
 */
final class Wire {
    private static final long MARKER = 0xF0_70_7A_6C_62_6F_78_F1L;
    private static final int NOISE_KEPT = 400;

    private Wire() {}

    static void send(OutputStream to, List<String> message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeLong(MARKER);
        out.writeInt(message.size());
        for (String text : message) {
            byte[] encoded = text.getBytes(UTF_8);
            out.writeInt(encoded.length);
            out.write(encoded);
        }
        bytes.writeTo(to);
        to.flush();
    }

    /** Returns the next message. At the end of the stream it throws, with the last stray text as the message. */
    static List<String> receive(DataInputStream in) throws IOException {
        StringBuilder noise = new StringBuilder();
        for (long window = 0; window != MARKER; ) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException(noise.toString().strip());
            }
            window = window << 8 | next;
            if (noise.append((char) next).length() > 2 * NOISE_KEPT) {
                noise.delete(0, NOISE_KEPT);
            }
        }
        List<String> message = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            message.add(new String(in.readNBytes(Math.max(0, in.readInt())), UTF_8));
        }
        return message;
    }
}
