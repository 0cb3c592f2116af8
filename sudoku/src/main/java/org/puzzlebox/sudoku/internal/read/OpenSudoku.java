package org.puzzlebox.sudoku.internal.read;

import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.puzzlebox.BoardFormatException;
import org.puzzlebox.TextInput;
import org.puzzlebox.sudoku.Grid;
import org.puzzlebox.sudoku.internal.grid.Symbols;

/** Streams the {@code <game data="…"/>} elements of an OpenSudoku file. DTDs and entities are never read. */
final class OpenSudoku {
    private static final int MAX_NESTING = 32;

    private final TextInput input;
    private @Nullable XMLStreamReader xml;
    private int depth;
    private int unparsed;

    /** Takes the rest of the input. */
    OpenSudoku(TextInput input) {
        this.input = input;
    }

    /** Returns the next game, or null at the end. Broken XML ends the input. */
    @Nullable
    Grid next() throws IOException {
        try {
            if (xml == null) {
                XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
                factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
                factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
                xml = factory.createXMLStreamReader(new Text());
            }
            while (xml.hasNext()) {
                unparsed = 0;
                int event = xml.next();
                depth += event == XMLStreamConstants.START_ELEMENT
                        ? 1
                        : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
                if (depth > MAX_NESTING) {
                    throw new IOException("the XML is nested more than " + MAX_NESTING + " deep");
                }
                if (event == XMLStreamConstants.START_ELEMENT
                        && xml.getLocalName().equals("game")) {
                    String data = xml.getAttributeValue(null, "data");
                    if (data == null) {
                        throw new BoardFormatException("the game has no data attribute");
                    }
                    return Line.grid(
                            data.strip().chars().map(Symbols::digit).boxed().toList());
                }
            }
            return null;
        } catch (XMLStreamException e) {
            throw new IOException("bad XML: " + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""), e);
        }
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
