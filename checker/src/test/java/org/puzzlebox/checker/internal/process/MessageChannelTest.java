package org.puzzlebox.checker.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MessageChannelTest {
    @Test
    void aListenerThatIsClosedAgainLeavesItsSuccessorAlone(@TempDir Path folder) throws IOException {
        MessageChannel.Listener first = new MessageChannel.Listener(folder.resolve("s"));
        first.close();
        try (MessageChannel.Listener second = new MessageChannel.Listener(folder.resolve("s"))) {
            first.close();
            try (MessageChannel sender = MessageChannel.to(second.address());
                    MessageChannel receiver = second.accept()) {
                sender.send("hello");
                assertThat(receiver.receive()).isEqualTo("hello");
            }
        }
    }
}
