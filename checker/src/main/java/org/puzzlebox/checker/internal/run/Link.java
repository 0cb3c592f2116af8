package org.puzzlebox.checker.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Carries records between two of our processes, as JSON.
 *
 * <p>It is a Unix domain socket, which Windows has too. Unlike the standard streams, a solver can't close it, write to
 * it or hand it to a subprocess.
 */
public final class Link implements Closeable {
    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    /** The JDK copies each read and write through a native buffer of its size. */
    private static final int CHUNK = 1 << 16;

    private final SocketChannel channel;

    private Link(SocketChannel channel) {
        this.channel = channel;
    }

    /** Connects to a {@link Listener}. */
    public static Link to(String address) throws IOException {
        return new Link(SocketChannel.open(UnixDomainSocketAddress.of(address)));
    }

    /** Sends a record. */
    public void send(Object message) throws IOException {
        byte[] json = JSON.writeValueAsBytes(message);
        ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + json.length)
                .putInt(json.length)
                .put(json)
                .flip();
        while (frame.position() < frame.capacity()) {
            channel.write(nextChunk(frame));
        }
    }

    /** Waits for a record. Throws if either end is closed first. */
    public <T> T receive(Class<T> type) throws IOException {
        return JSON.readValue(read(read(Integer.BYTES).getInt(0)).array(), type);
    }

    private ByteBuffer read(int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.position() < length) {
            if (channel.read(nextChunk(bytes)) < 0) {
                throw new EOFException();
            }
        }
        return bytes;
    }

    private static ByteBuffer nextChunk(ByteBuffer bytes) {
        return bytes.limit(bytes.position() + Math.min(CHUNK, bytes.capacity() - bytes.position()));
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    /** Waits for one process to connect. */
    public static final class Listener implements Closeable {
        /** A socket's path has about 100 bytes at most. */
        private static final int MAX_PATH = 100;

        private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        private final Path address;

        /** Listens at a file that is not there yet, or in the JDK's own folder for sockets if that path is too long. */
        public Listener(Path file) throws IOException {
            server.bind(file.toString().getBytes(UTF_8).length < MAX_PATH ? UnixDomainSocketAddress.of(file) : null);
            address = ((UnixDomainSocketAddress) server.getLocalAddress()).getPath();
        }

        /** Returns what {@link Link#to} takes. */
        public String address() {
            return address.toString();
        }

        /** Waits for the connection. Throws if this is closed first. */
        public Link accept() throws IOException {
            return new Link(server.accept());
        }

        @Override
        public void close() {
            try {
                server.close();
                Files.deleteIfExists(address);
            } catch (IOException e) {
                // Nothing can connect any more, and the file goes with its scratch folder.
            }
        }
    }
}
