package org.puzzlebox.checker.internal.foreign;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.util.List;
import org.puzzlebox.internal.discovery.ChoiceException;

/** A language in which LeetCode solutions are written. Each is one class here, and one driver among the resources. */
public interface Language {
    /** All of them. */
    ImmutableList<Language> ALL = ImmutableList.of(new Python(), new Cpp(), new JavaScript());

    /** Returns what people call it. */
    String name();

    /** Returns how the names of its files end. */
    List<String> endings();

    /** Returns a regular expression that finds the definition of a method, whose name matches another, in no other language. */
    String definition(String method);

    /** Returns a program for each solution in some code, or throws {@link ChoiceException}. None of that code runs. */
    List<Program> build(Source source) throws IOException;
}
