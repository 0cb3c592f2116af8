package org.puzzlebox.checker.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Carries serializable records between two of our processes.
 *
 * <p>It is a Unix domain socket, which Windows has too. Unlike the standard streams, a solver can't close it, write to
 * it or hand it to a subprocess.
 */
public final class MessageChannel implements Closeable {
    private final SocketChannel channel;
    private final ObjectOutputStream out;
    private @Nullable ObjectInputStream in;

    private MessageChannel(SocketChannel channel) throws IOException {
        this.channel = channel;
        this.out = new ObjectOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)));
    }

    /** Connects to a {@link Listener}. */
    public static MessageChannel to(String address) throws IOException {
        return new MessageChannel(SocketChannel.open(UnixDomainSocketAddress.of(address)));
    }

    /** Sends a record. No other thread may be receiving meanwhile. */
    public void send(Object message) throws IOException {
        // The streams would otherwise keep every message, for later ones to refer to.
        out.reset();
        out.writeObject(message);
        out.flush();
    }

    /** Waits for a record. Throws if either end is closed first. */
    public Object receive() throws IOException {
        if (in == null) {
            in = new ObjectInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
        }
        try {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new LinkageError("Both ends have the same classpath", e);
        }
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

        /** Returns what {@link MessageChannel#to} takes. */
        public String address() {
            return address.toString();
        }

        /** Waits for the connection. Throws if this is closed first. */
        public MessageChannel accept() throws IOException {
            return new MessageChannel(server.accept());
        }

        /** Several threads may call this. Only the first removes the file, since a later listener may have taken its name. */
        @Override
        public synchronized void close() {
            if (!server.isOpen()) {
                return;
            }
            try {
                server.close();
                Files.deleteIfExists(address);
            } catch (IOException e) {
                // Nothing can connect any more, and the file goes with its scratch folder.
            }
        }
    }
}
