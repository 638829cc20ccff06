"""Options that carry a number, and state that a story keeps to itself."""

MARKET = """
kind card {}
card vase "Vase" {}
state { paid = 0; secretDebt = 7 }
show { paid }
game auction {
  state { price = 0 }
  zone hand of card
  setup { copy vase to hand }
  command bid(n in price + 1..3) { price = n }
  command sell(c in hand, n in 1..2) "Sell for {n}" { paid += n; remove c }
  win when size(hand) == 0
}
story market {
  scene stall {
    choice tip(n in 1..3) "Tip" { paid += n; secretDebt += 1 }
    choice enter "Enter" -> hall
  }
  scene hall { fight auction() won -> home lost -> home }
  ending home {}
}
"""


def test_each_number_is_a_button(visit):
    player = visit(MARKET)
    assert player.page.locator(".choice").all_text_contents() == ["Tip 1", "Tip 2", "Tip 3", "Enter"]
    player.send("tip3 enter bid1")
    assert player.page.locator(".actions .primary").all_text_contents() == ["bid 2", "bid 3"]
    player.click('#stage [data-key$="hand#0"]')
    player.send("sell0,2")
    assert player.digest()["paid"] == 5


def test_what_show_leaves_out_is_not_on_the_stage(visit):
    player = visit(MARKET)
    for key in ("option tip2", "option enter", "concede"):
        player.press(key)
        assert "debt" not in player.text("#stage").lower()
    assert player.digest()["secretDebt"] == 8
