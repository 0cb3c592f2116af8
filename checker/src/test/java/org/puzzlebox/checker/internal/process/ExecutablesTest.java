package org.puzzlebox.checker.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutablesTest {
    @TempDir
    Path folder;

    private Path program(String name) throws IOException {
        Path file = Files.createFile(folder.resolve(name));
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    @Test
    void onWindowsAnEndingComesFirstAndThePathMayHaveQuotes() throws IOException {
        Path script = program("python");
        Path batch = program("python.bat");
        String path = "nowhere" + File.pathSeparator + File.pathSeparator + '"' + folder + '"';
        assertThat(Executables.find("python", Path.of(""), path, ".EXE" + File.pathSeparator + ".BAT"))
                .contains(batch);
        assertThat(Executables.find("python", Path.of(""), path, "")).contains(script);
    }

    @Test
    void aWordWithASlashIsAPathAndNoOtherIs() throws IOException {
        Path program = program("mine");
        assertThat(Executables.find("./mine", folder, "", "").map(Path::normalize))
                .contains(program);
        assertThat(Executables.find(program.toString(), Path.of(""), "", "")).contains(program);
        assertThat(Executables.find("mine", folder, "", "")).isEmpty();
    }
}
