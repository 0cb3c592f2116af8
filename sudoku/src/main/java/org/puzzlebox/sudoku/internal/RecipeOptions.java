package org.puzzlebox.sudoku.internal;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import org.puzzlebox.sudoku.Grade;
import org.puzzlebox.sudoku.Recipe;

/** The options by which {@code --set} asks for puzzles. */
final class RecipeOptions {
    static final ImmutableMap<String, String> ALL = ImmutableMap.of(
            "rating", "such as 4.2 or 3.0-4.4",
            "grade", "easy, medium, hard, expert, master or extreme",
            "clues", "such as 30 or 26-32",
            "symmetry", "none, rotational, mirror or diagonal",
            "size", "4, 6, 9, 12, 16 or 25");

    private RecipeOptions() {}

    /** Throws {@link IllegalArgumentException} for a value that makes no sense. */
    static Recipe parse(Map<String, String> settings) {
        checkArgument(
                !settings.containsKey("rating") || !settings.containsKey("grade"), "give either a rating or a grade");
        Recipe recipe = Recipe.ANY;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            String key = setting.getKey();
            String value = Ascii.toUpperCase(setting.getValue());
            String number = key.equals("rating") ? "\\d{1,2}(\\.\\d+)?" : "\\d{1,4}";
            List<String> ends = Splitter.on('-').splitToList(value);
            boolean valid = switch (key) {
                case "grade" -> Enums.getIfPresent(Grade.class, value).isPresent();
                case "symmetry" ->
                    Enums.getIfPresent(Recipe.Symmetry.class, value).isPresent();
                case "size" -> value.matches(number);
                default -> value.matches(number + "(-" + number + ")?");
            };
            checkArgument(
                    valid, "%s takes %s", key, String.valueOf(ALL.get(key)).replace("such as", "a value such as"));
            recipe = switch (key) {
                case "grade" -> recipe.grade(Grade.valueOf(value));
                case "symmetry" -> recipe.symmetry(Recipe.Symmetry.valueOf(value));
                case "size" -> recipe.size(Integer.parseInt(value));
                case "rating" ->
                    recipe.rating(Double.parseDouble(ends.get(0)), Double.parseDouble(Iterables.getLast(ends)));
                default -> recipe.clues(Integer.parseInt(ends.get(0)), Integer.parseInt(Iterables.getLast(ends)));
            };
        }
        return recipe;
    }
}
