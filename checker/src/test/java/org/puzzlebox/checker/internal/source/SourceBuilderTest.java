package org.puzzlebox.checker.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SourceBuilderTest extends SolutionFixture {
    @Test
    void notesGiveEachOfTheirSolutions() throws IOException {
        Stream.of("python3", "node", "g++").forEach(SolutionFixture::need);
        puzzle = new MethodPuzzle.Fill();
        assertThat(answers("post.txt", """
                # \u7956\u739B, it's a classic
                class of problems: search (let us see).

                class Solution {
                public:
                    void fillGrid(vector<vector<char>>& grid) { grid[0][0] = grid[0][1]; }
                };
                Und in Python:
                    class Solution:
                        def fillGrid(self, grid):

                            grid[0][0] = '2'
                ```
                function fillGrid(grid) { grid[0][0] = '3'; }
                ```
                import java.util.*;
                public class Solution {
                    public void fillGrid(char[][] grid) { grid[0][0] = '4'; }
                }
                That's all.
                """))
                .isEqualTo("[[1, 1], [2, .]] [[2, 1], [2, .]] [[3, 1], [2, .]] [[4, 1], [2, .]]");
    }

    @Test
    void solutionsInLanguagesThatWeDoNotHaveArePassedOver() throws IOException {
        assertThat(answers("README.md", """
            ```cs
            public class Solution { public int FindMinStep(String board, string hand) { return 1; } }
            ```
            ```ts
            function findMinStep(board: string, hand: string): number { return 2; }
            ```
            ```go
            func findMinStep(board string, hand string) int { return 3 }
            ```
            ```java
            class Solution { public int findMinStep(String board, String hand) { return 4; } }
            ```""")).isEqualTo("4");
    }
}
