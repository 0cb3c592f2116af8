package org.puzzlebox.benchmarks.internal.store;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * Keeps secrets out of results, which people publish. A JVM flag may hold a password, so its value is stored only if it
 * is known to be about performance. Any other value becomes a mark that changes when the value does.
 */
public final class Redaction {
    /** Sizes, switches, numbers and modules. No system property is among them, whatever its value. */
    private static final Pattern ABOUT_PERFORMANCE = Pattern.compile(
            "-X(m[sxn]|ss)\\d+\\w?|-X(int|comp|batch|mixed|noclassgc)"
                    + "|-XX:[+-]\\w+|-XX:\\w+=[\\d.]+[kKmMgGtT]?|-(ea|da|esa|dsa|server|client)|--enable-preview|--add-modules=[\\w.,-]+");

    private static final Pattern NAME = Pattern.compile("-D[\\w.-]*=?|-XX:\\w+=|-{0,2}[\\w-]*[:=]|");
    private static final Pattern MARKED = Pattern.compile(".*<hidden \\p{XDigit}{4}>");

    /** The mark is slow to compute, and so short that countless values share it. It can't confirm a guess. */
    private static final int MARK_BITS = 16;

    private static final int ITERATIONS = 20_000;
    private static final Map<String, String> KNOWN = new ConcurrentHashMap<>();

    private Redaction() {}

    /** Returns a flag as it may be stored. One that has been through this stays as it is. */
    static String of(String flag) {
        return ABOUT_PERFORMANCE.matcher(flag).matches() || MARKED.matcher(flag).matches()
                ? flag
                : KNOWN.computeIfAbsent(flag, Redaction::hide);
    }

    /** Returns a text in which the values of these flags are hidden. */
    public static String in(String text, List<String> flags) {
        String safe = text;
        for (String flag : flags) {
            safe = safe.replace(flag, of(flag));
        }
        return safe;
    }

    /** Returns the start of a flag up to its value, or all of one that has no name. */
    static String nameOf(String flag) {
        String name = name(flag);
        return name.isEmpty() ? flag : name;
    }

    private static String name(String flag) {
        Matcher name = NAME.matcher(flag);
        checkState(name.lookingAt());
        return name.group();
    }

    private static String hide(String flag) {
        String name = name(flag);
        try {
            byte[] mark = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(
                            new PBEKeySpec(flag.toCharArray(), "puzzlebox".getBytes(UTF_8), ITERATIONS, MARK_BITS))
                    .getEncoded();
            return name.equals(flag) ? flag : name + "<hidden " + HexFormat.of().formatHex(mark) + ">";
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has this algorithm", e);
        }
    }
}
