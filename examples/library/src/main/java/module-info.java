/** Only the module path needs this file. */
module com.example.library {
    requires org.puzzlebox.sudoku;
}
