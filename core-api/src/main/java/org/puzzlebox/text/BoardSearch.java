package org.puzzlebox.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.Board;
import org.puzzlebox.TextInput;
import org.puzzlebox.internal.text.Printable;

/**
 * Decides which values of a literal are meant as boards, at any depth, as its lists and objects go by.
 *
 * <p>An object with a key such as {@code board} is that board, and its other fields are notes. The items of the
 * outermost list are boards, and so are those under a key such as {@code puzzles}. Any other value is a guess. It counts
 * if it is a board, stands in a list with one, or looks like a damaged one. A later key may yet make it a note, so
 * values are held back, but only for so long that memory stays constant.
 */
final class BoardSearch<B extends Board> {
    private static final Pattern ONE = Pattern.compile("board|puzzle|grid|row|quiz|sudoku");
    private static final Pattern MANY = Pattern.compile(Columns.BOARD + "|cases|tests|data");
    private static final Pattern ANSWER = Pattern.compile(
            ".*(solution|solved|answer|output|expected).*|(after|final|end|goal|target)([_ ]?(board|grid|state))?");

    /** This holds an answer, or else the records that a service returned. So nothing in it is guessed. */
    private static final Pattern RESULT = Pattern.compile("results?");

    private static final Pattern CAPTION = Pattern.compile("name|title|author|description|comment|notes?");

    /** Stands for the text of a value that is written as rows. */
    private static final String ROWS = "[[";

    private static final int MOST_FIELDS = 32;
    private static final int LONGEST_FIELD = 4096;
    private static final int LONGEST_HOLD = 1 << 20;

    private enum Role {
        BOARD,
        GUESS,
        NOTE
    }

    /** A value, with the key and the list or object that it stands in. */
    private record Held<B>(Find<B> find, String text, Role role, Scope<B> scope, String key) {}

    /** An open list or object. */
    private static final class Scope<B> {
        final boolean isObject;
        /** That of a list's items, or of an object's values under keys that say nothing. */
        final Role role;

        final Map<String, String> fields = new HashMap<>();
        /** The values under keys for one board, which wait for the object's other fields. */
        final Map<String, Supplier<Find<B>>> own = new LinkedHashMap<>();

        String key = "";
        /** Where the values inside it start among those held. */
        int start;

        boolean hasBoard;
        boolean listsBoards;

        Scope(boolean isObject, Role role, int start) {
            this.isObject = isObject;
            this.role = role;
            this.start = start;
        }

        boolean isAt(Pattern keys) {
            return isObject && keys.matcher(key).matches();
        }
    }

    private final TextInput input;
    private final LayoutReader<B> layout;
    /** The innermost comes first. The last stands for the text around the literal. */
    private final Deque<Scope<B>> scopes = new ArrayDeque<>(List.of(new Scope<>(false, Role.BOARD, 0)));

    private final List<Held<B>> held = new ArrayList<>();
    private final Deque<Find<B>> decided = new ArrayDeque<>();
    private long heldSince;

    /** What the guesses that were boards looked like: their characters, their least length, and whether in rows. */
    private final BitSet symbols = new BitSet();

    private int shortest = Integer.MAX_VALUE;
    private boolean inRows;

    BoardSearch(TextInput input, LayoutReader<B> layout) {
        this.input = input;
        this.layout = layout;
    }

    /** Returns the next value that is meant as a board, or null if none is known yet. */
    @Nullable
    Find<B> poll() {
        return decided.poll();
    }

    /** Returns whether nothing at all was meant as a board. */
    boolean isEmpty() {
        return !scopes.getLast().hasBoard;
    }

    /** Takes back a board that has not been given out, if it is the only one. */
    void withdraw() {
        if (decided.size() == 1) {
            decided.clear();
        }
    }

    /** Takes the key of the next value, and returns whether a list or an object under it may hold a board. */
    boolean key(String key) {
        Scope<B> object = scopes.element();
        object.key = key;
        return object.own.isEmpty() ? !object.isAt(ANSWER) : object.isAt(ONE);
    }

    void openObject() {
        scopes.push(new Scope<>(true, role() == Role.NOTE ? Role.NOTE : Role.GUESS, held.size()));
    }

    void openList() {
        Scope<B> outer = scopes.element();
        if (outer.isAt(MANY)) {
            outer.listsBoards = true;
            inside(outer).removeIf(each -> each.scope == outer && each.role == Role.GUESS);
        }
        scopes.push(new Scope<>(false, outer.isAt(MANY) ? Role.BOARD : role(), held.size()));
    }

    void string(String text) {
        long line = input.line();
        Scope<B> scope = scopes.element();
        if (scope.isAt(ONE)) {
            scope.own.putIfAbsent(scope.key, () -> Find.of(() -> layout.parse(text, scope.fields::get), line));
            return;
        } else if (scope.isObject && scope.fields.size() < MOST_FIELDS) {
            scope.fields.put(scope.key, text.length() <= LONGEST_FIELD ? text : "(too long)");
        }
        if (role() != Role.NOTE && !scope.isAt(CAPTION)) {
            hold(Find.of(() -> layout.parse(text), line), text, role());
        }
    }

    /**
     * Takes a value that is no string.
     *
     * @param lists how many of the innermost lists have turned out to be this one value
     * @param rows whether it has the look of a grid
     */
    void value(Find<B> find, int lists, boolean rows) {
        for (int i = 0; i < lists; i++) {
            scopes.pop();
        }
        Scope<B> scope = scopes.element();
        Role role = scope.isAt(MANY) ? Role.BOARD : role();
        if (scope.isAt(ONE)) {
            scope.own.putIfAbsent(scope.key, () -> find);
        } else if (role != Role.NOTE) {
            hold(find, rows ? ROWS : "", role);
        }
    }

    /** Ends the innermost list or object. */
    void close() {
        Scope<B> scope = scopes.pop();
        if (!scope.isObject) {
            return;
        }
        List<Held<B>> inside = inside(scope);
        List<String> guessed = inside.stream()
                .filter(each -> each.scope == scope && each.find.isBoard())
                .map(Held::key)
                .toList();
        boolean isItem = !scopes.element().isObject;
        if (!scope.own.isEmpty()) {
            inside.clear();
            hold(ownBoard(scope), "", Role.BOARD);
        } else if (isItem && scopes.size() > 1 && guessed.size() > 1) {
            inside.clear();
            hold(twoBoards(guessed.get(0), guessed.get(1)), "", Role.BOARD);
        } else if (isItem && !scope.hasBoard && !scope.listsBoards) {
            inside.clear();
            String cause =
                    "the object has no \"board\", \"puzzle\", \"grid\" or \"row\", and no other value is a board";
            hold(Find.fault(input.line(), cause), "", role());
        } else {
            decideIfKnown();
        }
    }

    private Find<B> ownBoard(Scope<B> object) {
        List<String> keys = List.copyOf(object.own.keySet());
        List<Find<B>> finds = object.own.values().stream().map(Supplier::get).toList();
        for (int i = 1; i < finds.size(); i++) {
            if (finds.get(0).isBoard()
                    && finds.get(i).isBoard()
                    && !finds.get(i).equals(finds.get(0))) {
                return twoBoards(keys.get(0), keys.get(i));
            }
        }
        return finds.get(0);
    }

    private Find<B> twoBoards(String key, String other) {
        return Find.fault(
                input.line(),
                "the object's board may be " + Printable.quote(key) + " or " + Printable.quote(other)
                        + ": name one \"board\", and the other \"note\"");
    }

    /** Returns the role of the next value, unless its key names it as a board. */
    private Role role() {
        Scope<B> scope = scopes.element();
        return !scope.own.isEmpty() || scope.isAt(ANSWER) || scope.isAt(RESULT) ? Role.NOTE : scope.role;
    }

    private List<Held<B>> inside(Scope<B> scope) {
        return held.subList(scope.start, held.size());
    }

    private void hold(Find<B> find, String text, Role role) {
        Scope<B> scope = scopes.element();
        if (role == Role.GUESS && scope.listsBoards) {
            return;
        } else if (role == Role.GUESS && find.isBoard() && text.equals(ROWS)) {
            inRows = true;
        } else if (role == Role.GUESS && find.isBoard()) {
            text.chars().forEach(symbols::set);
            shortest = Math.min(shortest, text.length());
        }
        if (role == Role.BOARD || find.isBoard()) {
            scopes.forEach(each -> each.hasBoard = true);
        }
        heldSince = held.isEmpty() ? input.offset() : heldSince;
        held.add(new Held<>(find, text, role, scope, scope.key));
        if (role == Role.BOARD || input.offset() - heldSince > LONGEST_HOLD) {
            decideIfKnown();
        }
    }

    private void decideIfKnown() {
        if (input.offset() - heldSince > LONGEST_HOLD
                || scopes.stream().allMatch(scope -> scope.isObject ? scope.listsBoards : scope.role == Role.BOARD)) {
            decide();
        }
    }

    /** Gives out what has been held back. */
    void decide() {
        for (Held<B> each : held) {
            boolean listed = !each.scope.isObject && each.scope.hasBoard;
            if (each.role == Role.BOARD || each.find.isBoard() || listed || isLikeTheBoards(each.text)) {
                decided.add(each.find);
            }
        }
        held.clear();
        scopes.forEach(scope -> scope.start = 0);
    }

    private boolean isLikeTheBoards(String text) {
        return text.equals(ROWS)
                ? inRows
                : 4L * text.length() >= 3L * shortest
                        && 4 * text.chars().filter(symbols::get).count() >= 3L * text.length();
    }
}
