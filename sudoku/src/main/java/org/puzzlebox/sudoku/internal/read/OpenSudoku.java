package org.puzzlebox.sudoku.internal.read;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.BoardReader;
import org.puzzlebox.TextInput;
import org.puzzlebox.sudoku.Grid;

/** Streams the {@code <game data="…"/>} elements of an OpenSudoku file. DTDs and entities are never read. */
final class OpenSudoku implements BoardReader<Grid> {
    private static final int MAX_NESTING = 32;

    private final TextInput input;
    private @Nullable XMLStreamReader xml;

    private int unparsed;

    /** Takes the rest of the input. */
    OpenSudoku(TextInput input) {
        this.input = input;
    }

    /** Broken XML ends the input. */
    @Override
    public Optional<Grid> next() throws IOException {
        try {
            if (xml == null) {
                XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
                factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
                factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
                // The defaults differ between JDKs. Without a DTD, the only entities are escapes such as &amp;.
                factory.setProperty("jdk.xml.maxElementDepth", MAX_NESTING);
                factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
                factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
                factory.setProperty("jdk.xml.entityExpansionLimit", 0);
                factory.setProperty("jdk.xml.elementAttributeLimit", 10_000);
                xml = factory.createXMLStreamReader(new Text());
            }
            while (xml.hasNext()) {
                unparsed = 0;
                if (xml.next() == XMLStreamConstants.START_ELEMENT
                        && xml.getLocalName().equals("game")) {
                    return Optional.of(Notation.grid(clues(xml.getAttributeValue(null, "data"))));
                }
            }
            return Optional.empty();
        } catch (XMLStreamException e) {
            throw new IOException("bad XML: " + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""), e);
        }
    }

    /** A game in play has a version, and for each cell its digit, its notes, and last whether it may be changed. */
    private static int[] clues(@Nullable String data) {
        if (data == null) {
            throw new BoardFormatException("the game has no data attribute");
        } else if (!data.startsWith("version")) {
            return data.strip().chars().map(Notation::cell).toArray();
        }
        List<String> fields = Splitter.on('|')
                .trimResults()
                .omitEmptyStrings()
                .splitToList(data.replaceFirst("version:\\s*\\d+\\s", ""));
        if (fields.size() % 81 != 0 || fields.size() < 2 * 81) {
            throw new BoardFormatException("the saved game does not have the same fields for each of 81 cells");
        }
        return Lists.partition(fields, fields.size() / 81).stream()
                .mapToInt(cell -> cell.get(cell.size() - 1).equals("0") ? Notation.cell(cell.get(0)) : 0)
                .toArray();
    }

    /** Hands over a tag at a time, which keeps the input's line number at the element being read. */
    private final class Text extends Reader {
        private boolean started;

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            int count = 0;
            for (int c = 0; count < length && c != '>' && (c = input.read()) >= 0; ) {
                // The JDK's parser prints to standard error, or fails obscurely, on the inside of a DTD.
                if (++unparsed > TextInput.MAX_LINE
                        || (c == '!' && input.peekLine(7).equals("DOCTYPE"))) {
                    throw new IOException(
                            c == '!'
                                    ? "a DOCTYPE is not allowed"
                                    : "a tag is longer than " + TextInput.MAX_LINE + " characters");
                }
                started |= c == '<';
                if (started) {
                    into[offset + count++] = (char) c;
                }
            }
            return count == 0 ? -1 : count;
        }

        @Override
        public void close() {}
    }
}
