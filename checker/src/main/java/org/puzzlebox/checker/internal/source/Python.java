package org.puzzlebox.checker.internal.source;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python 3, and Python 2 where the code shows that it is. The driver finds the solutions, with Python's own parser. */
final class Python extends DriverLanguage {
    private static final Pattern REPLY = Pattern.compile("\u001epuzzlebox([=!])(.*)");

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
        String driver = source.store(DriverSource.driver("driver.py"), ".py");
        List<String> arguments = List.of(source.store("\uFEFF" + text + "\n", ".py"), source.name(), source.variants());
        List<String> found;
        String lead = "this is Python 2 code, which Python 3 would run differently: ";
        Path python3 = ExternalTools.require("PYTHON3", "Python 3", "python3");
        try {
            found = list(python3, driver, arguments, source);
        } catch (BuildException e) {
            // It may as well be a slip in Python 3, so that error stands unless Python 2 takes the file.
            lead = e.getMessage() + "\nIf this is Python 2 code: ";
            found = List.of("2");
        }
        if (found.get(0).equals("2")) {
            try {
                found = list(python2(source), driver, arguments, source);
            } catch (BuildException e) {
                throw new BuildException(lead + e.getMessage());
            }
        }
        List<Solution> solutions = new ArrayList<>();
        for (int i = 0; i < found.size() - 2; i++) {
            List<String> command = Lists.newArrayList(found.get(1), "-u", driver, "run");
            command.addAll(arguments);
            command.add(Integer.toString(i));
            solutions.add(source.solution("Python " + found.get(0), command));
        }
        return solutions;
    }

    private static Path python2(DriverSource source) throws IOException {
        Path python = ExternalTools.require("PYTHON2", "Python 2", "python2", "python2.7");
        if (!ExternalTools.run(List.of(python.toString(), "-V"), source.scratch())
                .ok()) {
            throw new BuildException(
                    python + " does not run. Install Python 2, or set PUZZLEBOX_PYTHON2 to its program");
        }
        return python;
    }

    /** Returns the version, the interpreter's own program, and the name of each solution. */
    private static List<String> list(Path python, String driver, List<String> arguments, DriverSource source)
            throws IOException {
        List<String> command = Lists.newArrayList(python.toString(), driver, "list");
        command.addAll(arguments);
        String output = ExternalTools.run(command, source.scratch()).output();
        Matcher reply = REPLY.matcher(output);
        if (!reply.find()) {
            throw new BuildException(python + " failed: " + output.strip());
        } else if (reply.group(1).equals("!")) {
            throw new BuildException(reply.group(2));
        }
        return Splitter.on('\t').splitToList(reply.group(2));
    }
}
