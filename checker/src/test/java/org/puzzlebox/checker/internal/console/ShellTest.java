package org.puzzlebox.checker.internal.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void aLineIsSplitAsPeopleTypeIt() {
        assertThat(Shell.words("  zuma\t--input 'my #1.txt' --plugin=\"a b\"\\c.jar x#y '' # a note's end"))
                .containsExactly("zuma", "--input", "my #1.txt", "--plugin=a b\\c.jar", "x#y", "");
        assertThatThrownBy(() -> Shell.words("zuma 'open")).hasMessageContaining("not closed");
    }

    @Test
    void wordsStayTextInEitherShell() {
        assertThat(Shell.forSh("it's $x")).isEqualTo("'it'\\''s $x'");
        assertThat(Stream.of("C:\\a.jar", "RR R", "[[1,2]]", "my dir\\", "a\"&b", "%PATH%")
                        .map(Shell::forCmd))
                .containsExactly(
                        "C:\\a.jar",
                        "\"RR R\"",
                        "\"[[1,2]]\"",
                        "\"my dir\\\\\"",
                        "\"a\"\"&b\"",
                        "\"\"^%\"PATH\"^%\"\"");
    }
}
