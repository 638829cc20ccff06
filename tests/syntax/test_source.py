import codecs

import pytest

from ashdsl.builtins import MAX_FILE_BYTES
from ashdsl.diagnostics import InputError
from ashdsl.syntax.source import decode, encode_like

TEXT = '# 最小的牌组\ncard strike "打击" {\n\tcost = 1\n}\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", e) for e in ("utf-8", "utf-16-le", "utf-16-be", "gb18030")),
        *(("\ufeff", e) for e in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "gb18030")),
    ],
)
def test_each_way_of_saving_gives_the_same_text(mark, encoding, line_end):
    data = (mark + TEXT).replace("\n", line_end).encode(encoding)
    assert decode(data, "a.ash").text == TEXT
    assert encode_like(TEXT, data, "a.ash") == data


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize(
    "text",
    ["打", "向左·向右 " * 20, "饕餮 格擋 🔥", "# plain\n" * 30_000 + "打击", "é à 打击"],
    ids=["one word", "few words repeated", "rare characters", "late", "accents"],
)
def test_a_little_chinese_is_enough(text, encoding):
    assert decode(text.encode(encoding), "a.ash").text == text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ('\ncard a "Déjà vu" {}'.encode("cp1252"), "a.ash:2"),
        ('card a "Épée dorées" {}'.encode("cp1252"), "Windows-1252"),
        (TEXT.encode().replace("击".encode(), "击".encode()[:2]), "Line 2 is not UTF-8"),
        (b"state {}\n\0\0\0", "Line 2 has a NUL"),
        (codecs.BOM_UTF8 + "a 打击".encode("gbk"), "Line 1 is not UTF-8"),
        (TEXT.encode("gbk") + b"\xb4", "damaged"),
        (codecs.BOM_UTF16_LE + "a\ud800b".encode("utf-16-le", "surrogatepass"), "damaged"),
        (b" " * (MAX_FILE_BYTES + 1), "8 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(data, words):
    with pytest.raises(InputError, match=words):
        decode(data, "a.ash")
