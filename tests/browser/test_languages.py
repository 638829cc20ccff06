"""The page speaks each language of its spec."""

from tests.conftest import ROOT
from tests.translations.test_kernels import GATE, GATE_SAYS

HOSTILE = '</script><img src="x" onerror="alert(1)">'
LEFT_EDGES = """({ lastChild: text }, signs) => signs.map((sign) => {
  const range = new Range(), at = text.data.indexOf(sign);
  range.setStart(text, at);
  range.setEnd(text, at + 1);
  return range.getBoundingClientRect().left;
})"""


def choose(player, name, tag):
    player.page.locator("#bar select").last.select_option(label=name)
    player.page.wait_for_selector(f'html[lang="{tag}"] .passage')


def passage(player):
    return player.page.locator(".passage").last.inner_text()


def test_the_page_follows_the_browser_and_then_the_player(visit):
    player = visit(ROOT / GATE, locale="zh-CN")
    *lines, speaker, pay, leave, _ = GATE_SAYS["zh"]
    assert [text for text in (*lines, speaker) if text not in passage(player)] == []
    assert pay in player.text('[data-command="pay"]') and leave in player.text('[data-command="leave"]')
    player.send("pay")
    for name, tag, title in (("Deutsch", "de", "Tor"), ("русский", "ru", "Ворота")):
        choose(player, name, tag)
        shut, _, refusal, picture, speaker, _, leave, none_left = GATE_SAYS[tag]
        assert [
            text for text in (shut, refusal, picture, speaker, none_left) if text not in passage(player)
        ] == []
        assert leave in player.text('[data-command="leave"]') and player.text("h1") == title
        assert player.moves == ["pay"] and player.digest()["coins"] == 0


def test_a_translation_is_only_text_and_can_word_the_page_itself(visit, tmp_path):
    spec = 'story s { scene a { say Ann "Hi"; choice go "Go" -> b }; ending b {} }\nhelp { "Rules" }'
    rows = [("", "Hi"), ("", "Go"), ("", "Rules"), ("name", "Ann"), ("page:undo", "Undo")]
    escaped = HOSTILE.replace('"', '\\"')
    po = "".join(f'msgctxt "{context}"\nmsgid "{text}"\nmsgstr "{escaped}"\n\n' for context, text in rows)
    (tmp_path / "odd.ash").write_text(spec, "utf-8")
    (tmp_path / "odd.en.po").write_text(po, "utf-8")
    player = visit(tmp_path / "odd.ash")
    for selector in (".passage b", '[data-command="go"]', ".aim", '[data-key="undo"]'):
        assert HOSTILE in player.text(selector)
    assert not player.has("img")
    choose(player, "As written", "en")
    player.page.wait_for_selector('.passage b:text-is("Ann")')


def test_arabic_reads_from_the_right_and_leaves_numbers_in_order(visit, tmp_path):
    spec = 'state { n = 5 }\nstory s { scene a { say "Hi"; choice go { n = 3 } -> b }; ending b {} }'
    po = 'msgid "Hi"\nmsgstr "مرحبا!"\n\nmsgctxt "name"\nmsgid "n"\nmsgstr "نقود"\n'
    (tmp_path / "souk.ash").write_text(spec, "utf-8")
    (tmp_path / "souk.ar.po").write_text(po, "utf-8")
    player = visit(tmp_path / "souk.ash", locale="ar-EG")

    def places(selector, signs):
        return player.page.locator(selector).last.evaluate(LEFT_EDGES, list(signs))

    last, first = places(".passage p", "!م")
    assert last < first and first > player.page.viewport_size["width"] / 2
    player.send("go")
    was, now = places(".journal .told", "53")
    assert was < now
