package org.puzzlebox.checker.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlebox.checker.internal.run.MissingDependencyException;

class JavaScriptTest extends SolutionFixture {
    @BeforeAll
    static void needsNode() {
        need("node");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            1 2 ~ var findMinStep = function (b, h) { return one() }\\nconst one = () => 1\\nconsole.log(findMinStep())\\nconst findMinStep = (b, h) => {\\n  console.log('}'); return 2 }\\nmodule.exports = { findMinStep }
            42 ~ export default class Solution {\\n  calls = 41\\n  findMinStep(b, h) { return ++this.calls }\\n}
            9 ~ const SIDE = 9,\\n  findMinStep = function (b, h) { return SIDE };
            1 ~ const { findMinStep } = { findMinStep: () => /[}"]/.source.length - 3 }
            1 ~ var findMinStep = (b, h, memo) => memo ?? 1
            `` ~ function other(b) { return findMinStep(b, 1, 2) }\\nfunction findMinStep(b, row, column) { return 1 }
            """)
    void aSolutionLoadsAsPeopleKeepIt(String expected, String text) throws IOException {
        assertThat(answers("my 'file' a.js", text)).isEqualTo(expected);
    }

    @Test
    void leetCodesLibrariesAreThereIfTheyAreInstalled() throws IOException {
        write("node_modules/lodash/index.js", "exports.one = () => 1");
        write("node_modules/@datastructures-js/queue/index.js", "exports.Queue = class { size() { return 2 } }");
        assertThat(answers("a.js", "var findMinStep = () => _.one() + require('lodash').one() + new Queue().size()"))
                .isEqualTo("4");
        assertThat(answers("a.js", "class Queue { size() { return 7 } }\nvar findMinStep = () => new Queue().size()"))
                .isEqualTo("7");
    }

    @Test
    void anAnswerMayBeLeftInTheArguments() throws IOException {
        puzzle = new MethodPuzzle.Fill();
        assertThat(answers("a.js", "function fillGrid(g) { g[0][0] = g[1][0] }"))
                .isEqualTo("[[2, 1], [2, .]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a.js:3 ~ return b.x.y
            exit status 0 ~ process.exit(0)
            returned '1', which is of the wrong type ~ return '1'
            """)
    void misbehavingIsACrashThatKeepsItsPrints(String detail, String line) throws IOException {
        assertThat(crash(only("a.js", "function findMinStep(b, h) {\n  console.log('here')\n  " + line + "\n}"), 1))
                .contains(detail);
        assertThat(printed()).isEqualTo("here\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            npm install --global no-such-library ~ const { one } = require('no-such-library/part')\\nvar findMinStep = () => one()
            npm install --global no-such-library ~ import lib from 'no-such-library'\\nvar findMinStep = () => lib.one()
            Install Node.js 20 or later ~ Object.defineProperty(process.versions, 'node', { value: '18.0.0' })\\ndelete [].__proto__.toSorted\\nvar findMinStep = () => [1].toSorted()[0]
            """)
    void whatTheMachineLacksIsNoCrash(String advice, String text) {
        assertThatThrownBy(() -> answers("a.js", text))
                .isInstanceOf(MissingDependencyException.class)
                .hasMessageContaining(advice);
    }

    @Test
    void aSyntaxErrorHasTheUsersLine() {
        assertThatThrownBy(() -> build("a.js", "function findMinStep(b, h) {\n  return 1 +* 2 }"))
                .isInstanceOf(BuildException.class)
                .hasMessageContaining("a.js:2: error");
    }
}
