package org.puzzlebox.checker.internal.source;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import java.lang.invoke.MethodType;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.puzzlebox.checker.internal.process.ProgramCrash;
import org.puzzlebox.internal.text.Printable;

/**
 * The values of a LeetCode method as whole numbers. A number, a boolean and a character are one; a string or an array
 * is its length and then its elements.
 */
final class DriverValues {
    private static final ImmutableMap<Class<?>, String> CODES = ImmutableMap.of(
            void.class, "V", boolean.class, "Z", char.class, "C", int.class, "I", long.class, "J", String.class, "T");

    private DriverValues() {}

    /** Returns the return type and then the parameter types as the drivers know them, or throws {@link BuildException}. */
    static List<String> codes(MethodType method) {
        return Stream.concat(Stream.of(method.returnType()), method.parameterList().stream())
                .map(DriverValues::code)
                .toList();
    }

    private static String code(Class<?> type) {
        String code = type.isArray() ? "[" + code(type.getComponentType()) : CODES.get(type);
        if (code == null) {
            throw new BuildException("only Java solutions can take a " + type.getSimpleName()
                    + ". Other languages take boolean, char, int, long, String and arrays of those");
        }
        return code;
    }

    /** Appends a value, with a space before each number. */
    static void write(StringBuilder out, Object value) {
        if (value instanceof String text) {
            write(out, text.toCharArray());
        } else if (value.getClass().isArray()) {
            out.append(' ').append(java.lang.reflect.Array.getLength(value));
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
                write(out, java.lang.reflect.Array.get(value, i));
            }
        } else if (value instanceof Boolean truth) {
            out.append(truth ? " 1" : " 0");
        } else if (value instanceof Character symbol) {
            out.append(' ').append((int) symbol.charValue());
        } else {
            out.append(' ').append(((Number) value).longValue());
        }
    }

    /** Reads a value of a type. */
    static Object read(Iterator<String> words, Class<?> type) {
        if (type == String.class) {
            return new String((char[]) read(words, char[].class));
        }
        String word = words.next();
        Long number = Longs.tryParse(word);
        if (number == null || (type != long.class && number != number.intValue())) {
            throw new ProgramCrash("gave " + Printable.quote(word) + ", which is too large", List.of());
        } else if (type.isArray()) {
            Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), number.intValue());
            for (int i = 0; i < number; i++) {
                java.lang.reflect.Array.set(array, i, read(words, type.getComponentType()));
            }
            return array;
        } else if (type == boolean.class) {
            return number != 0;
        } else if (type == char.class) {
            return (char) number.intValue();
        } else if (type == int.class) {
            return number.intValue();
        }
        return number;
    }
}
