package org.puzzlebox.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlebox.Board;
import org.puzzlebox.Catalog;
import org.puzzlebox.Puzzle;
import org.puzzlebox.TextInput;
import org.puzzlebox.testing.Reading;

/** Holds every puzzle's reader to the rules of docs/puzzles.md. */
class LayoutsTest {
    private static final Path FOLDER = Path.of("src/test/resources/layouts");
    private static final Pattern FAULT = Pattern.compile("(\\d+|stop): .*", Pattern.DOTALL);

    private static Puzzle<?, ?> puzzle(String name) {
        return Catalog.load().puzzles().stream()
                .filter(each -> each.id().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static Stream<String> files() throws IOException {
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream().skip(1);
    }

    /** Gives out a byte at a time, and never says that more is ready. */
    private static InputStream trickle(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFileDoesWhatItMustHoweverItArrives(String line) throws IOException {
        List<String> fields = Splitter.on('\t').omitEmptyStrings().splitToList(line);
        Puzzle<?, ?> puzzle = puzzle(fields.get(1));
        byte[] bytes = Files.readAllBytes(FOLDER.resolve(fields.get(0)));
        List<String> items = Reading.of(puzzle, TextInput.of(new ByteArrayInputStream(bytes)));
        assertThat(Reading.of(puzzle, TextInput.of(trickle(bytes)))).isEqualTo(items);

        List<Board> meant = fields.stream().skip(3).<Board>map(puzzle::parse).toList();
        List<Board> read = items.stream()
                .filter(FAULT.asMatchPredicate().negate())
                .<Board>map(puzzle::parse)
                .toList();
        List<String> faults = items.stream().filter(FAULT.asMatchPredicate()).toList();
        String must = fields.get(2);
        if (must.equals("read") || (must.equals("either") && faults.isEmpty())) {
            assertThat(faults).isEmpty();
            assertThat(read).isEqualTo(meant);
        } else {
            assertThat(meant).containsAll(read);
            assertThat(faults)
                    .singleElement()
                    .asString()
                    .contains(must.equals("candidates") ? "pencil marks" : must.replaceAll("\\D", ""));
        }
    }

    @ParameterizedTest
    @CsvSource({"hex-line.txt, [0-9A-F]{256}", "letters-a-to-p.txt, [A-P]{256}"})
    void aGridIsAnsweredInItsOwnSymbols(String file, String symbols) throws IOException {
        String text = Files.readString(FOLDER.resolve(file));
        String answer = Run.withInput(text, "solve", "sudoku").out().strip();
        assertThat(answer).matches(symbols).matches(text.replaceAll("\\s", "").replace('-', '.'));
        assertThat(Run.withInput(Ascii.toLowerCase(text), "solve", "sudoku")
                        .out()
                        .strip())
                .isEqualTo(Ascii.toLowerCase(answer));
        assertThat(Run.withInput(answer, "solve", "sudoku").out().strip()).isEqualTo(answer);
    }

    /** Returns a board's lines in one of the layouts of its puzzle. */
    private static List<String> written(String puzzle, String board, int layout) {
        if (puzzle.equals("zuma")) {
            String[] parts = board.split(" ", 2);
            return List.of(List.of(
                            "ROW HAND",
                            "ROW,HAND,3",
                            "board = \"ROW\", hand = \"HAND\"",
                            "{\"board\":\"ROW\",\"hand\":\"HAND\"}",
                            "ROW\tHAND")
                    .get(layout % 5)
                    .replace("ROW", parts[0])
                    .replace("HAND", parts[1]));
        }
        boolean sudoku = puzzle.equals("sudoku");
        List<List<String>> rows = sudoku
                ? Splitter.fixedLength(9)
                        .splitToStream(board)
                        .map(Splitter.fixedLength(1)::splitToList)
                        .toList()
                : Splitter.on("],[")
                        .splitToStream(board.substring(2, board.length() - 2))
                        .map(Splitter.on(',')::splitToList)
                        .toList();
        Function<String, Stream<String>> joined = separator -> rows.stream().map(row -> String.join(separator, row));
        return switch (layout % 7) {
            case 0 -> List.of(board);
            case 1 -> List.of(sudoku ? board.replace('.', '-') + " rated 1.2" : "board = " + board + ";");
            case 2 -> Streams.concat(joined.apply(" "), Stream.of("")).toList();
            case 3 ->
                Streams.concat(joined.apply(",").map(row -> row.replace('.', '0')), Stream.of(""))
                        .toList();
            case 4 ->
                Streams.concat(
                                Stream.of("Grid 7"),
                                joined.apply(sudoku ? "" : "\t").map(row -> row.replace('.', '\u00B7')),
                                Stream.of(""))
                        .toList();
            case 5 ->
                Streams.concat(
                                Stream.of("int[][] a = {"),
                                joined.apply(", ").map(row -> "  {" + row.replace('.', '0') + "},"),
                                Stream.of("};"))
                        .toList();
            default ->
                Streams.concat(joined.apply(";").map(row -> row.replace(".", "-1")), Stream.of(""))
                        .toList();
        };
    }

    /** Damages a line at one of its cells, in a way that leaves no other true board. */
    private static String damaged(String line, boolean zuma, Random random) {
        List<MatchResult> cells = Pattern.compile(zuma ? "[RYBGW]" : "(?<![-.\\d] rated |rated 1.)[1-9](?!\\.2$)")
                .matcher(line)
                .results()
                .toList();
        if (cells.isEmpty()) {
            return line;
        }
        int at = cells.get(random.nextInt(cells.size())).start();
        return line.substring(0, at)
                + List.of("%", "z9", "\u00E9", "@@").get(random.nextInt(4))
                + line.substring(at + 1);
    }

    @Property(seed = "1", tries = 1500)
    void oneDamagedLineCostsOneBoardAndGivesOneMessage(@ForAll long seed) {
        Random random = new Random(seed);
        String name = List.of("sudoku", "zuma", "candy-crush").get(random.nextInt(3));
        Puzzle<?, ?> puzzle = puzzle(name);
        List<String> boards = puzzle.workloads()
                .get(0)
                .boards(seed)
                .limit(4)
                .map(Board::toLine)
                .toList();
        int victim = random.nextInt(boards.size());
        boolean mixed = random.nextBoolean();
        int layout = random.nextInt(35);
        List<String> whole = new ArrayList<>();
        List<String> broken = new ArrayList<>();
        int hit = 0;
        for (int i = 0; i < boards.size(); i++) {
            List<String> lines = written(name, boards.get(i), mixed ? random.nextInt(35) : layout);
            whole.addAll(lines);
            broken.addAll(lines);
            while (i == victim && broken.equals(whole)) {
                hit = whole.size() - 1 - random.nextInt(lines.size());
                broken.set(
                        hit,
                        whole.get(hit).startsWith("Grid")
                                ? whole.get(hit)
                                : damaged(whole.get(hit), name.equals("zuma"), random));
            }
        }
        assertThat(Reading.of(puzzle, String.join("\n", whole)))
                .as(String.join("\n", whole))
                .isEqualTo(boards);
        List<String> items = new ArrayList<>(Reading.of(puzzle, String.join("\r\n", broken)));
        assertThat(items).as(String.join("\n", broken)).hasSameSizeAs(boards);
        assertThat(items.set(victim, boards.get(victim)))
                .as(String.join("\n", broken))
                .startsWith((hit + 1) + ": ");
        assertThat(items).isEqualTo(boards);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            candy-crush ~ a = np.array([[1, 2],/   [3, 0]], dtype=int) ~ [[1,2],[3,0]]
            candy-crush ~ [[1 2]/ [3 0]] ~ [[1,2],[3,0]]
            candy-crush ~ static int b[2][2] = {{1, 2}, {3, 0}}; ~ [[1,2],[3,0]]
            candy-crush ~ const b = [/  [1, 2], // top/  [3.0, 0e0],/]; ~ [[1,2],[3,0]]
            candy-crush ~ B = ((1, 2), (3, 0)) ~ [[1,2],[3,0]]
            candy-crush ~ 1,2/3, ~ [[1,2],[3,0]]
            candy-crush ~ **Input:** board = [[1]]/**Output:** [[2],/[3]]/Expected/4 4/5 5//[[6]] ~ [[1]] & [[6]]
            zuma ~ hand;note;board/RB;"a; b";WRRBBW/;;RR ~ WRRBBW RB & RR -
            zuma ~ hand board/RB WRRBBW ~ WRRBBW RB
            zuma ~ ABC DEF/OOPPO OP/XYZ Q/POP OOPP ~ ABC DEF & OOPPO OP & XYZ Q & POP OOPP
            zuma ~ hand = 'RB', board = 'WRRBBW' ~ WRRBBW RB
            sudoku ~ ----/3--2/----/1-3- ~ ....3..2....1.3.
            sudoku ~ | 1 |   |   | 4 |/|---|---|---|---|/|   | 4 |   |   |/|   |   |   |   |/| 2 |   |   |   | ~ 1..4.4......2...
            sudoku ~ \u250F\u2501\u252F\u2501\u2513/\u25031\u25020\u25030\u25024\u2503/\u2520\u2500\u253C\u2500\u2528/0400/0000/2000 ~ 1..4.4......2...
            sudoku ~ ["1??4", "?4??", "????", "2???"] ~ 1..4.4......2...
            sudoku ~ [1, 0, 0, 4],/[0, 4, 0, 0],/[0, 0, 0, 0],/[2, 0, 0, 0] ~ 1..4.4......2...
            sudoku ~ 1...2...3...4.../1..4.4......2... ~ 1...2...3...4... & 1..4.4......2...
            """)
    void theRulesHoldForLayoutsThatNobodyListed(String puzzle, String text, String boards) {
        assertThat(Reading.of(puzzle(puzzle), text.replace("// top", "# top").replace('/', '\n')))
                .isEqualTo(Splitter.on(" & ").splitToList(boards));
    }

    @ParameterizedTest
    @ValueSource(strings = {"THE END", "WRONG ANSWERS", "QUICK QUIZ", "MY FAVOURITES", "TRICKY STUFF", "VIEL ERFOLG"})
    void twoWordsInCapitalsAreNeverAnsweredAsBalls(String words) {
        assertThat(Reading.of(puzzle("zuma"), "RR R\n" + words))
                .satisfiesExactly(
                        board -> assertThat(board).isEqualTo("RR R"),
                        message -> assertThat(message).contains("may be words or balls"));
    }

    /** A and B stand for two grids, X for one that is a cell short, and ! for a message. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            {"a":{"b":{"c":[A,B]}},"count":2,"tags":["easy","fun"]} ~ AB
            {"first":A,"made":"2024-01-05","second":B} ~ AB
            {"puzzle":{"0":A,"1":B},"solution":{"0":B}} ~ AB
            {"easy":[A],"hard":[{"id":"h1","grid":B}]} ~ AB
            {"results":[{"puzzle":A},{"id":"h1"},{"puzzle":B}]} ~ A!B
            [{"input":{"board":A},"output":{"board":B}}] ~ A
            {"before":{"board":B},"board":A,"hint":B} ~ A
            {"easy":["oops",A,null,B]} ~ !A!B
            {"first":X,"second":B} ~ !B
            {"first":[[1,2],[3]],"second":["12..","..1.",".1.3","4..1"]} ~ !A
            [{"start":A,"now":B},{"start":B}] ~ !B
            {"puzzle":A,"grid":B} ~ !
            {"name":"nothing here"} ~ !
            {"easy":[A,B ~ AB!
            """)
    void boardsAreFoundUnderAnyKeys(String json, String expected) {
        String a = "12....1..1.34..1";
        String b = "1.....1..1.34...";
        String text =
                json.replace("A", '"' + a + '"').replace("B", '"' + b + '"').replace("X", '"' + a.substring(1) + '"');
        assertThat(String.join(
                        "",
                        Lists.transform(
                                Reading.of(puzzle("sudoku"), text),
                                item -> item.equals(a) ? "A" : item.equals(b) ? "B" : item.replaceAll("^1: .*", "!"))))
                .isEqualTo(expected);
    }

    @Test
    void aLongListUnderAnyKeyIsStreamed() throws IOException {
        String text = "{\"easy\":[" + "\"RRWW RW\",".repeat(400_000) + "\"RR R\"]}";
        TextInput input = TextInput.of(text);
        assertThat(puzzle("zuma").reader(input).next()).isPresent();
        assertThat(input.offset()).isLessThan(text.length() / 2);
    }

    @Test
    void xmlMayHaveAnyNumberOfEscapes() {
        String grid = "1".repeat(81);
        assertThat(Reading.of(
                        puzzle("sudoku"), "<a>" + "<b>&amp;</b>".repeat(120_000) + "<game data='" + grid + "'/></a>"))
                .containsExactly(grid);
    }
}
