package org.puzzlebox.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.puzzlebox.Board;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.TextInput;

/** Reads the files of a plug-in puzzle, which has only a parser. */
class LayoutReaderTest {
    private record Maze(String toLine) implements Board {}

    /** Returns the boards that fit a pattern, and the messages for the other lines. */
    private static List<String> read(String pattern, String... lines) throws IOException {
        BoardReader<Maze> reader = LayoutReader.of(TextInput.of(String.join("\n", lines)), line -> {
            if (!line.matches(pattern)) {
                throw new BoardFormatException("no maze");
            }
            return new Maze(line);
        });
        List<String> items = new ArrayList<>();
        while (true) {
            try {
                Maze maze = reader.next().orElse(null);
                if (maze == null) {
                    return items;
                }
                items.add(maze.toLine());
            } catch (BoardFormatException e) {
                items.add(e.line() + ": " + e.getMessage());
            }
        }
    }

    @Test
    void aBoardMayStartAsACommentDoes() throws IOException {
        assertThat(read("[#./ ]+", "# my mazes", "#..#", "####", "// two more", "# # .", "//.#", ".#"))
                .containsExactly("#..#", "####", "# # .", "//.#", ".#");
    }

    @Test
    void suchABoardWithASlipIsNoComment() throws IOException {
        assertThat(read("[#.]+", "#.x#", "#..#")).containsExactly("1: no maze", "#..#");
    }

    @Test
    void commentsOfOtherPuzzlesStayComments() throws IOException {
        assertThat(read("\\d+", "#", "#####", "#-----", "#8", "# 1, 2", "#note", "//9", "4"))
                .containsExactly("4");
    }

    @Test
    void aParserThatTakesAnythingLeavesOnlyPlainComments() throws IOException {
        assertThat(read(".*", "# my mazes", "#..#", "#exit"))
                .satisfiesExactly(
                        item -> assertThat(item).isEqualTo("#..#"),
                        item -> assertThat(item).startsWith("3: \"#exit\" may be a comment or a board"));
    }

    @Test
    void aStatementGivesItsExamples() throws IOException {
        assertThat(read(
                        "[#.]+",
                        "<p>Find a way out of the maze.</p>",
                        "<pre><b>Input:</b> #..#",
                        "<b>Output:</b> ..</pre>"))
                .containsExactly("#..#");
    }
}
