"""A declared table: its shapes and clicks, pictures, help, previews, dragging, motion and print."""

import re

import pytest

from ashdsl.web.languages import in_each_language
from ashdsl.web.prototype import FOLDER
from tests.browser.conftest import centre_of
from tests.browser.touring import EXAMPLES

BAZAAR = """
params { players = 2; goal = 9 }
enum wares { silk; salt }
kind good { price = 1; weight = 0; var worn = false; var seen = 0; text = "Heavy goods sink." }
good bolt "Bolt" { price = 3; weight = 2 }
good sack "Sack" {}
game bazaar {
  seats a, b, c, d, e, f {
    playing = params.players
    state { coins = 5 }
    zone hand of good hidden
    zone stall of good
  }
  state { cups[2] = 0; plots[3, 2]: seat = none; tide = 1 }
  zone bag of good facedown
  zone shop of good
  zone bins[wares] of good
  setup {
    copy every good to shop
    repeat 5 { copy every good to bag }
    shuffle bag
    for s in every seat { copy bolt to s.hand }
  }
  command buy(g in shop) "Buy {g}" {
    require g.price <= me.coins else poor
    me.coins -= g.price; copy g to me.hand
  }
  command lay(g in me.hand, i in 0..size(me.stall)) { move g to me.stall at i; g.worn = true; g.seen += 1 }
  command bin(g in me.stall, w in every wares) { move g to bins[w] }
  command fish "Fish" { me.coins -= 1; move bag[0] to me.hand; me.coins += me.hand[0].price }
  command shake "Shake" { for n in 0..1 { cups[n] = roll(1, 6) } }
  command claim(x in 0..2, y in 0..1 where plots[x, y] == none) { plots[x, y] = me; active = next(me) }
  show { me.coins; me.hand; me.stall; shop; bag; bins; cups; plots; tide of params.goal }
}
table {
  top { tide as gauge; cups as die click shake }
  left { bag as pile click fish }
  middle { shop as row; plots as grid click claim }
  right { bins as pile click bin }
  seat { coins; hand as fan; stall as row click lay }
  kind good { topLeft price; bottomRight weight; mark worn; hide seen; copies = 4 * self.price - 1 }
}
help {
  title = "The <Bazaar>"
  # @zh = 集市
  "Trade until the tide is {params.goal}."
  # @zh = 交易到潮位 {params.goal} 为止。
  tide: "It rises."
  worn: "It has been shown."
  "Heavy": "Weighs {bolt.weight} or more."
}
"""
OPEN = "curtain=up"
HOPS = """
game hops {
  seats white, black {}
  state { board[8, 3]: seat = none }
  setup { for x in 0..7 { board[x, 0] = white; board[x, 2] = black } }
  command hop(x in 0..7, y in 0..2 where board[x, y] == me, a in 0..7 where abs(a - x) < 2, b in 1..1) {
    board[a, b] = me; board[x, y] = none; active = next(me)
  }
  command glare(s in every seat where s != me) "Glare at {s}" { active = s }
}
"""


def box(player, selector):
    return player.page.locator(selector).first.bounding_box()


def test_things_lie_where_the_table_says(visit):
    player = visit(BAZAAR, OPEN)
    tide, bag, shop, bins, hand = (
        box(player, place)
        for place in (
            '[data-value="tide"]',
            '[data-zone="bag"]',
            '[data-zone="shop"]',
            '[data-array="bins"]',
            ".hands",
        )
    )
    assert bag["x"] < shop["x"] < bins["x"] and tide["y"] < shop["y"] < hand["y"]
    assert player.texts('[data-zone="shop"] [data-design="bolt"] .corner') == ["Price3", "Weight2"]


def test_a_click_on_a_zone_a_cell_a_gap_or_a_die_sends_its_command(visit):
    player = visit(BAZAAR, OPEN)
    assert player.texts(".actions .primary") == ["Fish", "Shake"]
    for place in ('[data-zone="bag"] .cover', '[data-array="cups"] > .cover', ".hands .card", ".hands .card"):
        player.click(place)
    assert player.page.locator(".gap").count() == 2
    for place in (".gap >> nth=1", '[data-zone="a.stall"] .card', '[data-zone="bins[salt]"] .cover'):
        player.click(place)
    assert player.texts('[data-zone="a.stall"] .mark') == ["Worn"]
    player.click('[data-value="plots[2,1]"] .cover')
    assert player.moves == ["fish", "shake", "lay0,0", "lay0,1", "bin0,1", "claim2,1"]
    digest = player.digest()
    player.press("reveal")
    assert [die.locator("i").count() for die in player.page.locator(".die").all()] == digest["cups"]
    assert player.text(".journal li:last-child .told") == "Plots, column 3, row 2: A"


def test_a_move_from_cell_to_cell_takes_two_clicks_and_a_seat_is_picked_where_it_sits(visit):
    player = visit(HOPS + "table { middle { board as grid click hop } }")
    assert not player.has(".actions .primary, .tray")
    for place in ("0,0", "0,0", "3,0"):
        player.click(f'[data-value="board[{place}]"] .cover')
    assert player.page.locator(".cell .target").count() == 3
    player.click('[data-value="board[4,1]"] .cover')
    player.click('.plate[data-seat="white"] button')
    assert player.moves == ["hop3,0,4,1", "glare0"]


def test_many_buttons_wrap(visit):
    player = visit(HOPS)
    assert player.page.locator(".actions .primary").count() == 22
    assert player.page.evaluate("document.documentElement.scrollWidth") == 1280


def test_a_finger_that_scrolls_picks_nothing_up(visit):
    player = visit(BAZAAR, OPEN, width=390, touch=True)
    player.drag('[data-zone="shop"] .piece', ".hands", touch=True)
    assert not player.moves and not player.has(".picked, .dragged")


@pytest.mark.parametrize("count", [3, 4, 6])
def test_seats_sit_clockwise_round_the_viewer(visit, count):
    player = visit(BAZAAR, f"set=players%3D{count}&rival=random&seat=b&moves=claim0,0")
    order = [*"bcdef"[: count - 1], "a"]
    (x, y), *others = (centre_of(player.page.locator(f'[data-seat="{seat}"]')) for seat in order)
    assert all(other[1] < y for other in others)
    assert [other[0] for other in others] == sorted(other[0] for other in others)
    assert others[0][0] < x < others[-1][0]
    player.page.set_viewport_size({"width": 390, "height": 760})
    assert player.page.evaluate("document.documentElement.scrollWidth") == 390


def test_klondike_is_played_on_its_table(visit):
    player = visit("klondike")
    assert (player.page.locator(".column").count(), player.page.locator(".column .back").count()) == (7, 21)
    assert player.page.locator('[data-design="heart5"].rouge .pips i').count() == 5
    player.click('[data-zone="stock"] .cover')
    assert player.texts(".journal .told") == ["3 cards go from Stock to Waste", "6♦ is turned up"]
    player.drag('[data-design="diamondJ"]', '[data-zone="column[0]"]')
    assert (player.moves, player.has(".picked")) == (["t"], False)
    player.drag('[data-design="diamondJ"]', '[data-zone="column[5]"]')
    assert player.moves == ["t", "s2,5"]


def test_without_a_table_many_zones_to_play_from_are_columns(visit, prototypes):
    text = prototypes.get("klondike")[0].compilation.path.read_text("utf-8").partition("\ntable {")[0]
    player = visit(text)
    assert (player.page.locator(".column").count(), player.page.locator(".column .playing").count()) == (8, 7)
    player.click(".column [data-legal]")
    assert player.digest()["moves"] == 1


@pytest.mark.parametrize("touch", [False, True])
def test_a_card_is_dragged_to_its_target_or_out_of_the_hand(visit, touch):
    player = visit("deckbuilder", "moves=delve", touch=touch, width=390 if touch else 1280)
    player.drag('.hands [data-design="mallet"]', '[data-zone="enemies"] .piece >> nth=1', touch)
    player.drag('.hands [data-design="apron"]', ".felt", touch)
    player.drag('.hands [data-design="mallet"]', ".channels", touch)
    assert (player.moves, player.has(".picked, #flights *")) == (["delve", "a0,1", "p0"], False)


def test_the_rules_follow_the_language_and_the_tunables(visit):
    player = visit(BAZAAR, f"{OPEN}&set=goal%3D12&set=bolt.weight%3D4")
    assert (player.page.title(), player.text(".aim p")) == ("The <Bazaar>", "Trade until the tide is 12.")
    player.keys("?")
    assert player.texts("dialog .meanings div")[2] == "HeavyWeighs 4 or more."
    assert player.texts("dialog .legend li") == ["Top left: Price", "Bottom right: Weight"]
    player = visit(BAZAAR, locale="zh-CN")
    assert (player.text("h1"), player.text(".aim p")) == ("集市", "交易到潮位 9 为止。")


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_has_its_rules_in_both_languages(prototypes, name):
    built, path = prototypes.get(name)
    told, page = built.compilation.spec.help, path.read_text("utf-8")
    assert told.title and told.paragraphs
    texts = [told.title, *told.paragraphs, *(meaning.wording for meaning in told.meanings)]
    chinese = [dict(in_each_language(built.compilation.spec, text)).get("zh", "") for text in texts]
    assert [text for text in chinese if not (re.search("[\u4e00-\u9fff]", text) and text in page)] == []


def test_a_meaning_shows_on_hover_on_focus_and_under_a_long_press(visit):
    player = visit(BAZAAR, OPEN)
    player.page.hover('[data-value="tide"]')
    assert player.tip() == "TideIt rises."
    player.keys("ArrowRight", "ArrowRight", "ArrowRight")
    assert "HeavyWeighs 2 or more." in player.tip()
    player.keys("Escape")
    assert player.text("#tip") == ""
    player = visit(BAZAAR, OPEN, touch=True, width=390)
    with player.finger() as touch:
        touch(*centre_of(player.page.locator('[data-zone="shop"] .card').first))
        assert "A’s coins 5 → 2" in player.tip()
    assert player.moves == []


def test_a_preview_stops_where_a_secret_or_a_die_decides(visit):
    def previewed(command, seed):
        player = visit(BAZAAR, f"{OPEN}&seed={seed}")
        player.page.hover(f'.actions [data-command="{command}"]')
        return player.tip(), player.texts(".forecast"), player.moves

    unsure = "What follows depends on chance, or on what is hidden."
    assert previewed("fish", 1) == (f"If you choose “Fish”A’s coins 5 → 4{unsure}", ["−1"], [])
    assert previewed("fish", 2) == previewed("fish", 1)


def test_a_question_lights_its_options_and_a_shop_shows_its_prices(visit):
    player = visit("fiefs", "rival=plain")
    assert player.text(".question span") == "Buy …"
    assert player.texts('[data-zone="supply"] [data-design="shire"] .corner') == ["Cost8", "Left8"]
    shadow = "(card) => getComputedStyle(card).boxShadow.includes('233, 184, 92')"
    lit = [
        player.page.locator(f'.field [data-design="{name}"]').evaluate(shadow) for name in ("croft", "shire")
    ]
    assert lit == [True, False]
    player.click('[data-zone="supply"] [data-design="croft"]')
    assert player.digest()["north.gains"] == ["croft"]


def test_a_die_shows_without_a_table(visit):
    player = visit(
        'game g { state { n = 0 }; command go "Go" { n = roll(1, 6) + roll(1, 20) + roll(5, 9) } }'
    )
    player.send("go")
    dice = [die.get_attribute("aria-label") for die in player.page.locator(".dice .die").all()]
    assert player.texts(".journal .is-roll") == [f"The die shows {value}" for value in dice]
    assert len(dice) == 2


def test_cards_fly_and_a_rivals_moves_are_shown_one_by_one(visit):
    player = visit("hearts", "rival=wary", motion=True)
    before = len(player.moves)
    player.click(".hands [data-legal]")
    assert player.page.locator("#flights .playing").count() == 1
    assert len(player.moves) > player.page.locator(".journal li").count() == before + 1
    assert not player.has("#stage [data-legal]")
    player.page.locator(".journal li").nth(before + 1).wait_for()
    player.keys("Escape")
    assert (player.page.locator(".journal li").count(), player.has("#flights *")) == (
        len(player.moves),
        False,
    )
    assert player.has(".hands [data-legal]")


def test_no_card_flies_over_the_curtain(visit):
    player = visit("duel", "moves=p0&curtain=up", motion=True)
    player.click(".hands [data-legal] >> nth=-1")
    while not player.has(".curtain"):
        player.click(".hands [data-legal]")
    assert not player.has("[data-design]")


def test_pictures_are_in_the_page(visit):
    player = visit("lost_property")
    player.page.wait_for_function("[...document.images].every((image) => image.complete)")
    drawn = "(images) => images.map((image) => [image.className, image.naturalWidth > 0])"
    assert player.page.locator("img").evaluate_all(drawn) == [
        [f"picture of-{role}", True] for role in ("scene", "speaker", "design")
    ]


def test_a_sheet_holds_nine_cards_of_63_by_88_mm(visit):
    player = visit(BAZAAR.replace("Heavy goods sink.", "Heavy goods sink. " * 25))
    player.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    sizes = player.page.locator("#print .card").evaluate_all(
        """(cards) => cards.map((card) => {
          const { width, height } = card.getBoundingClientRect();
          const mm = (pixels) => Math.round((pixels * 254) / 96) / 10;
          return [mm(width), mm(height), card.scrollHeight <= card.clientHeight + 1];
        })"""
    )
    assert sizes == [[63, 88, True]] * 14
    assert [leaf.locator(".card").count() for leaf in player.page.locator(".leaf").all()] == [9, 5]
    assert player.texts("#print .copy")[10:12] == ["11 / 11", "1 / 3"]
    assert player.page.locator(".leaf .cut").count() == 16
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", player.page.pdf(format=paper))) == 2
    assert not player.has(".leaf")


def test_a_deck_that_the_setup_makes_is_printed_whole(visit):
    player = visit("hearts")
    player.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    titles = player.texts("#print .title")
    assert (len(titles), len(set(titles)), titles[0]) == (52, 52, "2 of clubs")


def test_only_the_designers_tools_reach_past_the_public_interface():
    texts = {path.name: path.read_text("utf-8") for path in (FOLDER / "scripts").glob("*.js")}
    used = {(name, member) for name, text in texts.items() for member in re.findall(r"\bkernel\.(\w+)", text)}
    assert {(name, member) for name, member in used if member not in ("start", "load", "Fault", "js")} == {
        ("lab.js", "Lab")
    }
    assert [name for name, text in texts.items() if re.search(r"\._[a-z]", text)] == []
