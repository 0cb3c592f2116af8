package org.puzzlebox.checker.internal.source;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Has javac read the files of its source path as {@link SourceText} reads a plug-in's main file. */
final class JavaSourcePath extends ForwardingJavaFileManager<JavaFileManager> {
    JavaSourcePath(JavaFileManager files) {
        super(files);
    }

    private static final class Helper extends ForwardingJavaFileObject<JavaFileObject> {
        Helper(JavaFileObject file) {
            super(file);
        }

        static JavaFileObject unwrap(JavaFileObject file) {
            return file instanceof Helper helper ? helper.fileObject : file;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            try (InputStream in = openInputStream()) {
                return SourceText.read(in);
            }
        }
    }

    @Override
    public Iterable<JavaFileObject> list(
            JavaFileManager.Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        Iterable<JavaFileObject> files = super.list(location, packageName, kinds, recurse);
        return location == StandardLocation.SOURCE_PATH ? Iterables.transform(files, Helper::new) : files;
    }

    @Override
    public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
        return super.inferBinaryName(location, Helper.unwrap(file));
    }
}
