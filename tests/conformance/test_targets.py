"""What a seat is shown of a question's options."""

from tests.parity.targets import build_file


def test_a_seat_on_offer_shows_no_field_and_a_short_question_its_prompt(target):
    play = build_file("tests/conformance/cases/targets.ash").kernels[target].start("raid", 1)
    (option,) = play.view()["options"]
    assert (option["args"][0]["piece"]["design"], option["args"][0]["piece"]["fields"]) == ("mark", {})
    play.send("aim1")
    assert play.view()["prompt"] == "What of mark's?"
