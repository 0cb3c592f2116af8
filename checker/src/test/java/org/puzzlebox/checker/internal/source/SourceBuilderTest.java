package org.puzzlebox.checker.internal.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SourceBuilderTest extends SolutionFixture {
    @Test
    void notesGiveEachOfTheirSolutions() throws IOException {
        Stream.of("python3", "node", "g++").forEach(SolutionFixture::need);
        assertThat(answers("post.txt", """
                # \u7956\u739B, it's a classic
                class of problems: search (let us see).

                class Solution {
                public:
                    int findMinStep(string board, string hand) { return 1; }
                };
                Und in Python:
                    class Solution:
                        def findMinStep(self, board, hand):

                            return 2
                ```
                function findMinStep(board, hand) { return 3; }
                ```
                import java.util.*;
                public class Solution {
                    public int findMinStep(String board, String hand) { return 4; }
                }
                That's all.
                """)).isEqualTo("1 2 3 4");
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
