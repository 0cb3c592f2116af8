package org.puzzlebox.checker.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ToolTest extends SolutionFixture {
    private Tool find(Object... usual) {
        return new Tool.Search(
                        "SNAKE",
                        "Python 3",
                        Stream.of(usual).map(Object::toString).toList(),
                        List.of("-V"),
                        "3.")
                .find(folder);
    }

    @Test
    void asOnWindowsTheFirstCommandThatAnswersRightlyIsTaken() throws IOException {
        Path advertisement = script("python3", "echo 'Python was not found; install it from the Store'; exit 49");
        Path older = script("python", "echo 2.7.18");
        Path launcher = script("py", "[ \"$1\" = -3 ] && echo 3.12.1");
        Tool tool = find("no-such-program", advertisement, older, launcher + " -3");
        assertThat(tool.command()).containsExactly(launcher.toString(), "-3");
        assertThat(tool.version()).isEqualTo("3.12.1");
    }

    @Test
    void theUsersChoiceMayHaveSpacesAndHasNoFallback() throws IOException {
        Path usual = script("usual", "echo 3.1");
        choose("snake", script("Program Files/python", "echo 3.2"));
        assertThat(find(usual).version()).isEqualTo("3.2");
        choose("snake", "no-such-program");
        assertThatThrownBy(() -> find(usual)).hasMessageContainingAll("tried no-such-program", "PUZZLEBOX_SNAKE");
    }
}
