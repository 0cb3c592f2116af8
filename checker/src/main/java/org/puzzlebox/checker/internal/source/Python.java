package org.puzzlebox.checker.internal.source;

import com.google.common.collect.ImmutableList;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** Python 3; or Python 2 for code that Python 3 can't run, or that asks for it. */
final class Python extends DriverLanguage {
    /** Prints a line such as {@code 3.11.7}, and the real program, which starts sooner than a launcher or a shim. */
    private static final ImmutableList<String> ABOUT = ImmutableList.of(
            "-c", "import sys; print('%d.%d.%d' % sys.version_info[:3]); print('program ' + sys.executable)");

    private static final Tool.Search PYTHON_3 =
            new Tool.Search("PYTHON3", "Python 3", List.of("python3", "python", "py -3"), ABOUT, "3.");
    private static final Tool.Search PYTHON_2 =
            new Tool.Search("PYTHON2", "Python 2", List.of("python2", "python2.7", "python", "py -2"), ABOUT, "2.");
    private static final Pattern ASKS_FOR_2 = Pattern.compile("\\s*#!.*python2");

    @Override
    public String name() {
        return "Python";
    }

    @Override
    public List<String> endings() {
        return List.of(".py", ".py3");
    }

    @Override
    public String definition(String method) {
        return "\\bdef\\h+" + method + "\\h*\\([^(){}]*\\)\\h*(?:->[^:\\n]*)?:(?!\\h*\\w+\\h*=\\h*\\{)";
    }

    @Override
    List<Solution> solutions(DriverSource source) throws IOException {
        // The text is UTF-8 by now, whatever it says of itself. A class in a note may be indented as a whole.
        String text = source.text().stripIndent().replaceFirst("\\A((?:.*\\n)?)\\h*#.*coding[:=].*", "$1");
        Script script = new Script(source, "driver.py", ".py", "\uFEFF" + text + "\n");
        if (ASKS_FOR_2.matcher(text).lookingAt()) {
            return solutions(script, PYTHON_2.find(source.scratch()));
        }
        Tool python3 = PYTHON_3.find(source.scratch());
        try {
            return solutions(script, python3);
        } catch (BuildException under3) {
            // It may as well be a slip in Python 3, so that error stands unless Python 2 takes the file.
            Tool python2;
            try {
                python2 = PYTHON_2.find(source.scratch());
            } catch (BuildException missing) {
                throw new BuildException(under3.getMessage() + "\nIf this is Python 2 code: " + missing.getMessage());
            }
            try {
                return solutions(script, python2);
            } catch (BuildException under2) {
                throw under3;
            }
        }
    }

    private static List<Solution> solutions(Script script, Tool python) {
        String real = python.about().replaceFirst("(?ms).*^program ", "").strip();
        List<String> command = new File(real).isFile() ? List.of(real, "-u") : python.with(List.of("-u"));
        return script.solutions(command, "Python " + python.version());
    }
}
