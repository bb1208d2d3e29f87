import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from headingcase.model.heading import Kind, Piece
from headingcase.model.place import Place
from headingcase.readers.source_map import SourceMap, json_string_pieces


@given(text=st.text('aB "\\\n\té🎉', max_size=30), escaped=st.booleans())
def test_each_character_of_a_json_string_leads_to_its_place(text, escaped):
    literal = json.dumps(text, ensure_ascii=escaped)
    source_map = SourceMap()
    excerpt = source_map.excerpt(json_string_pieces(literal[1:-1], Place(Path("a.json"), 7, 2)))
    assert excerpt.text == text.removesuffix("\n")
    for row, line in enumerate(excerpt.lines):
        pieces = source_map.pieces((Piece(Kind.TEXT, line, excerpt.place(row)),))
        assert "".join(piece.text for piece in pieces) == line
        for piece in pieces:
            written = piece.text if piece.verbatim else json.dumps(piece.text)[1:-1]
            assert literal.startswith(written, piece.place.column - 1)
            assert piece.place.line == 7
