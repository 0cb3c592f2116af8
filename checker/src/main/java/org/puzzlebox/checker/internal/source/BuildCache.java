package org.puzzlebox.checker.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps compiled solutions beside the launcher's class archives, each under the digest of all that went into it. */
final class BuildCache {
    private BuildCache() {}

    /** Returns the cache's folder, or another if there is to be none, or it can't be written. */
    static Path folder(Path otherwise) {
        String home = requireNonNullElse(
                Strings.emptyToNull(System.getenv("XDG_CACHE_HOME")), System.getProperty("user.home") + "/.cache");
        String cache = requireNonNullElse(System.getenv("PUZZLEBOX_CACHE"), home + "/puzzlebox");
        File builds = new File(cache, "builds").getAbsoluteFile();
        boolean usable =
                !cache.isEmpty() && (builds.mkdirs() || builds.isDirectory()) && Files.isWritable(builds.toPath());
        return usable ? builds.toPath() : otherwise;
    }

    static Path place(Path folder, String inputs) {
        return folder.resolve(Hashing.sha256().hashString(inputs, UTF_8).toString());
    }
}
