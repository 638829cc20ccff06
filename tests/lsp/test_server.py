"""Drives `ashdsl lsp` as an editor does. In a position, `|` marks the cursor."""

import asyncio
import re
import sys

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient

pytestmark = pytest.mark.asyncio(loop_scope="module")

MAIN = """\
use "std:combat"
use "牌 组/cards.ash"

params {
  # What a burn adds.
  火力 = 3
}
state { heat = 0 }

rule burn(n: int) { say "🔥🔥 燃烧"; heat += n * params.火力 }

story tale {
  scene camp { say "⛺ 营地 {heat}"; choice rest "休息" -> dawn }
  ending dawn {}
}

study 平衡 {
  play = combat; policy = random; seeds = 1..9
  metric 胜率 = permille(won)
  metric each(c in every card) = c.cost
  threshold 胜率 >= 400
}

test walk { play = tale; commands = "rest"; expect heat == 0 }
"""
CARDS = """\
card 打击 "⚔️🗡 打击" { count = 4; damage = params.火力 }
card ember "🔥 余烬" { count = 1; on play() { burn(2) } }
"""


def units(text):
    return len(text.encode("utf-16-le")) // 2


class File:
    def __init__(self, client, path, text):
        self.client, self.path, self.text, self.version = client, path, text, 0
        self.id = lsp.TextDocumentIdentifier(path.as_uri())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def type(self, text):
        self.text, self.version = text, self.version + 1
        if self.version == 1:
            item = lsp.TextDocumentItem(self.id.uri, "ash", 1, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        else:
            document = lsp.VersionedTextDocumentIdentifier(uri=self.id.uri, version=self.version)
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))

    async def errors_after(self, action):
        self.client.diagnostics.pop(self.id.uri, None)
        action()
        async with asyncio.timeout(60):
            while self.id.uri not in self.client.diagnostics:
                await asyncio.sleep(0.01)
        return [each for each in self.client.diagnostics[self.id.uri] if each.severity == 1]

    def at(self, marked):
        before = self.text[: self.text.index(marked.replace("|", "")) + marked.index("|")]
        position = lsp.Position(before.count("\n"), units(before.rpartition("\n")[2]))
        return {"text_document": self.id, "position": position}

    def offset(self, position):
        lines = self.text.split("\n")
        start = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
        return sum(len(line) + 1 for line in lines[: position.line]) + len(start)

    def under(self, range_):
        return self.text[self.offset(range_.start) : self.offset(range_.end)]

    def edited(self, edits):
        text = self.text
        for edit in reversed(edits):
            text = text[: self.offset(edit.range.start)] + edit.new_text + text[self.offset(edit.range.end) :]
        return text

    async def hover(self, marked):
        return (
            await self.client.text_document_hover_async(lsp.HoverParams(**self.at(marked)))
        ).contents.value

    async def rename(self, marked, name):
        params = lsp.RenameParams(**self.at(marked), new_name=name)
        return (await self.client.text_document_rename_async(params)).changes


COMPARED = """
game g { seats a, b {}; command grab { active = next(me) }; win when active == b }
policy mid { grab = 1 }
study duel { policy = mid; seeds = 1..9; metric said = permille(won) }
tournament league { players = random, mid; seeds = 1..9 }
impact lack of duel { without = grab; metric = said }
sweep skill of duel { policy in [mid, random] }
"""


@pytest_lsp.fixture(
    config=ClientServerConfig(server_command=[sys.executable, "-m", "ashdsl", "lsp", "--stdio"]),
    scope="module",
    loop_scope="module",
)
async def client(lsp_client: LanguageClient, tmp_path_factory):
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    root = tmp_path_factory.getbasetemp() / "项目"
    root.mkdir()
    lsp_client.registered = []

    @lsp_client.feature(lsp.CLIENT_REGISTER_CAPABILITY)
    def register(params):
        lsp_client.registered += params.registrations

    await lsp_client.initialize_session(lsp.InitializeParams(capabilities, root_uri=root.as_uri()))
    yield lsp_client
    await lsp_client.shutdown_session()
    assert lsp_client.messages == []


@pytest.fixture(autouse=True)
def no_error_is_reported(client, capsys):
    """The server reports an error in a message, or on standard error, which the client passes on."""
    yield
    reported = [*client.messages, *client.log_messages]
    client.messages.clear()
    client.log_messages.clear()
    assert (reported, capsys.readouterr().err) == ([], "")


@pytest.fixture
def files(client, tmp_path, tmp_path_factory):
    specs = tmp_path_factory.getbasetemp() / "项目" / tmp_path.name / "specs"
    both = File(client, specs / "game.ash", MAIN), File(client, specs / "牌 组/cards.ash", CARDS)
    yield both
    for file in both:
        if file.version:
            client.text_document_did_close(lsp.DidCloseTextDocumentParams(file.id))


async def test_errors_come_and_go_while_typing(files):
    main, _ = files
    typed = MAIN.replace("heat += n", "haet += n").replace('"休息" ->', '"休息" when heat = 1 ->')
    misspelt, compared = await main.errors_after(lambda: main.type(typed))
    assert (main.under(misspelt.range), misspelt.code) == ("haet", "UNKNOWN_NAME")
    assert "`heat`" in misspelt.message
    assert main.under(compared.range) == "=" and "heat == 1" in compared.message
    assert await main.errors_after(lambda: main.type(MAIN.replace("\n", "\r\n"))) == []


async def test_a_used_file_is_checked_as_part_of_its_spec(files):
    main, cards = files
    assert await cards.errors_after(lambda: cards.type(CARDS)) == []
    (error,) = await cards.errors_after(lambda: main.type(MAIN.replace("rule burn", "rule ignite")))
    assert cards.under(error.range) == "burn"


async def test_specs_are_looked_for_throughout_the_root_folder(client, files):
    main, _ = files
    deep = File(client, main.path.parent / "a/b/c/more.ash", "card spark { on play() { burn(1) } }")
    main.path.write_text(MAIN + 'use "a/b/c/more.ash"', "utf-8")
    assert "rule burn(n: int)" in await deep.hover("bu|rn(1)")


@pytest.mark.parametrize("name", ["other", "100%25 牌#1", "a%20b"])
async def test_folders_are_added_and_removed(client, tmp_path, name):
    File(client, tmp_path / name / "game.ash", 'use "a/b/c/part.ash"\nstate { heat = 0 }')
    part = File(client, tmp_path / name / "a/b/c/part.ash", "rule warm() { heat += 1 }")
    folder = lsp.WorkspaceFolder((tmp_path / name).as_uri(), name)

    def change(added, removed):
        event = lsp.WorkspaceFoldersChangeEvent(added, removed)
        client.workspace_did_change_workspace_folders(lsp.DidChangeWorkspaceFoldersParams(event))

    assert len(await part.errors_after(lambda: part.type(part.text))) == 1
    assert await part.errors_after(lambda: change([folder], [])) == []
    assert len(await part.errors_after(lambda: change([], [folder]))) == 1
    client.text_document_did_close(lsp.DidCloseTextDocumentParams(part.id))


@pytest.mark.parametrize("notice", ["saved", "watched"])
async def test_a_changed_sheet_is_read_again(client, files, notice):
    main, _ = files
    sheet = File(client, main.path.with_name("more.csv"), "name,cost\nspark,1\n")

    def save(text):
        sheet.path.write_text(text, "utf-8")
        if notice == "saved":
            client.text_document_did_save(lsp.DidSaveTextDocumentParams(main.id))
        else:
            event = lsp.FileEvent(sheet.id.uri, lsp.FileChangeType.Changed)
            client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([event]))

    assert await main.errors_after(lambda: main.type(MAIN + 'card from "more.csv"')) == []
    (error,) = await sheet.errors_after(lambda: save("name,cost\nspark,1.5\n"))
    assert "row 2, column B (cost)" in error.message
    assert await sheet.errors_after(lambda: save(sheet.text)) == []


async def test_the_editor_is_asked_to_watch_sheets(client, files):
    await files[0].hover("{he|at}")
    (registration,) = client.registered
    assert registration.method == lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES
    assert "csv" in str(registration.register_options)


async def test_a_quick_fix_applies_the_mended_line(client, files):
    main, _ = files
    for slip in ("heat ＋＝ n", "haet += n"):
        (error,) = await main.errors_after(lambda slip=slip: main.type(MAIN.replace("heat += n", slip)))
        params = lsp.CodeActionParams(main.id, error.range, lsp.CodeActionContext([error]))
        (action,) = await client.text_document_code_action_async(params)
        assert main.edited(action.edit.changes[main.id.uri]) == MAIN


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ('rule f() { say "😀 你好"; heat = params.|', {"火力", "enemyHp"}, {"heat", "if"}),
        (
            "rule f(n: int) {\n  if n > 0 { let gone = 1 }\n  let 数 = 1\n  heat = h|",
            {"n", "数", "heat", "打击", "burn", "min"},
            {"gone", "火力", "while"},
        ),
        ('rule f() {\n  say "😀 {打击.|', {"damage", "play"}, {"heat"}),
        ('rule f() {\n  say "😀 {he|}"\n}', {"heat"}, {"let"}),
        ("kind gem { shine = 1 }\nrule f() { if any(g in every gem where g.|", {"shine"}, {"damage"}),
        ("kind gem { shine = 1 }\nrule f(g: gem) {\n  heat = g.sh|\n}", {"shine"}, {"damage"}),
        ("rule f(n: int) {\n  heat = n.|\n}", set(), {"damage", "play", "heat"}),
        ("rule f() {\n  let n = true\n  heat = n.|", set(), {"damage", "play", "heat"}),
        ("kind gem { shine = 1 }\nrule f() { heat = hand[0].|", {"damage"}, {"shine"}),
        ('kind gem { shine = 1 }\ncard x "😀" { on play() { heat = self.|', {"damage"}, {"shine"}),
        ('card x "😀 新" { |', {"cost", "text", "on"}, {"heat", "rule"}),
        ('card x "😀 新" { on |', {"play"}, {"cost"}),
        ('story s { scene a { choice b "😀 走" -> |', {"camp", "dawn", "back"}, {"heat"}),
        ("story s { scene a {\n  cho|", {"choice", "goto", "say", "heat"}, {"metric"}),
        ("study s {\n  |", {"metric", "seeds", "threshold"}, {"heat"}),
        ("study s { play = |", {"combat", "tale"}, {"heat"}),
        ("study s { metric m = per|", {"permille", "runs", "won"}, {"metric"}),
        ("tournament t { |", {"players", "seeds", "threshold"}, {"heat"}),
        ("policy p {}\ntournament t { players = random, |", {"p"}, {"heat"}),
        ("policy p {}\nsweep s of 平衡 { policy in [|", {"p", "random"}, {"heat"}),
        ("impact i of |", {"平衡"}, {"card"}),
        ("impact i of 平衡 { without = |", {"play", "rest"}, {"heat"}),
        ("impact i of 平衡 { threshold |", {"delta"}, {"heat"}),
        ("policy p { |", {"play", "endTurn", "rest"}, {"heat"}),
        ("policy p { rest = |", {"after", "roll"}, {"copy"}),
        ("rule f() { let x = |", {"copy", "roll"}, {"after"}),
        ("show { |", {"heat", "min"}, {"copy", "roll", "after"}),
        ('rule f() { say "{|', {"heat", "min"}, {"copy", "roll", "after"}),
        ("story s { scene a { goto when |", {"heat"}, {"copy", "chance"}),
        ('card x "新" { instead of |', {"burn"}, {"heat", "card"}),
        ("after burn(blow) { heat = |", {"blow", "result", "indexOf"}, {"me", "rank"}),
        ("rule f() { choose { |", {"choice"}, {"heat", "let"}),
        ("rule f() { let c = cho|", {"choose", "heat"}, {"choice"}),
        ("rule f() { choose { choice drop(c in hand where c.|", {"damage"}, {"heat"}),
        ("amend game combat { seats a, b { state { gold = 0 } }\ncommand go { me.|", {"gold"}, {"damage"}),
        ("table { |", {"middle", "seat", "kind", "picture"}, {"heat", "pile"}),
        ("show { warmth = heat }\ntable { top { |", {"heat", "hand", "warmth"}, {"burn", "min", "if"}),
        ("table { top { hand as |", {"fan", "pile"}, {"heat", "token"}),
        ("table { top { hand as fan |", {"click"}, {"heat", "fan"}),
        ("table { top { hand click |", {"play", "endTurn"}, {"heat"}),
        ("table { kind |", {"card"}, {"heat"}),
        ("table { kind card { |", {"topLeft", "hide"}, {"cost"}),
        ("table { kind card { mark |", {"cost"}, {"heat", "play"}),
        ("table { kind card { mark x = |", {"self", "heat"}, {"roll", "copy"}),
        ("table { kind card { mark x = self.|", {"cost"}, {"heat"}),
        ("table { picture |", {"ember", "camp"}, {"heat"}),
        ("help { |", {"title", "heat", "cost"}, {"burn"}),
        ('help { "{params.|', {"火力"}, {"heat"}),
        ("stu|", {"study", "card", "use"}, {"heat", "if"}),
        ('use "|', {"std:combat"}, {"heat"}),
        ("# 😀 he|", set(), {"heat", "study"}),
        ('rule f() { say "😀 he|" }', set(), {"heat"}),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
async def test_completion_in_a_file_that_does_not_parse_yet(client, files, typed, offered, withheld):
    main, _ = files
    main.type(MAIN + typed.replace("|", ""))
    items = await client.text_document_completion_async(lsp.CompletionParams(**main.at(MAIN + typed)))
    labels = {item.label for item in items}
    assert offered <= labels and not withheld & labels


async def test_hover(files):
    main, cards = files
    text = await cards.hover("params.火|力")
    assert "param 火力: int" in text and "**3**" in text and "# What a burn adds." in text
    assert "rule burn(n: int)" in await cards.hover("bu|rn(2)")
    assert "field heat: int" in await main.hover("{he|at}")
    assert "runs of 1000" in await main.hover("perm|ille")
    assert "-> SCENE" in await main.hover("cho|ice rest")


async def test_a_metric_shows_its_last_built_value(files):
    main, _ = files
    assert "Not built yet" in await main.hover("threshold 胜|率")
    table = main.path.parent.parent / "generated/game/metrics.csv"
    table.parent.mkdir(parents=True)
    rows = "study,metric,value,threshold\n别的,胜率,1,\n平衡,胜率,555,>= 400\n平衡,each[打击],7,\n"
    table.write_text(rows, "utf-8")
    assert "Last built: **555** (threshold >= 400)" in await main.hover("threshold 胜|率")
    assert "打击\\]: **7**" in await main.hover("metric ea|ch")
    table.write_text("<<<<<<< HEAD\n" + rows, "utf-8")
    assert "merge marker" in await main.hover("metric 胜|率")


async def test_definitions_lead_across_files(client, files):
    main, cards = files

    async def definition(file, marked):
        (location,) = await client.text_document_definition_async(lsp.DefinitionParams(**file.at(marked)))
        return location

    main.type(MAIN.replace("heat += n", "heat += +"))
    burn = await definition(cards, "bur|n(2)")
    assert (burn.uri, burn.range.start) == (main.id.uri, main.at("rule |burn")["position"])
    assert (await definition(cards, "dam|age")).uri.endswith("std/combat.ash")
    assert (await definition(main, "cards.a|sh")).uri == cards.id.uri


async def test_references(client, files):
    main, cards = files
    by_uri = {file.id.uri: file for file in files}
    for with_declaration, holders in ((True, [main, main, cards]), (False, [main, cards])):
        params = lsp.ReferenceParams(lsp.ReferenceContext(with_declaration), **main.at("params.|火力"))
        found = await client.text_document_references_async(params)
        assert [by_uri[each.uri] for each in found] == holders
        assert {by_uri[each.uri].under(each.range) for each in found} == {"火力"}


@pytest.mark.parametrize(
    ("marked", "old", "new"),
    [("params.火|力", "火力", "power"), ("{hea|t}", "heat", "热"), ("choice re|st", "rest", "歇")],
)
async def test_rename(client, files, marked, old, new):
    main, _ = files
    prepared = await client.text_document_prepare_rename_async(lsp.PrepareRenameParams(**main.at(marked)))
    assert main.under(prepared) == old
    changes = await main.rename(marked, new)
    for file in files:
        assert file.edited(changes.get(file.id.uri, [])) == file.text.replace(old, new)


@pytest.mark.parametrize("marked", ["policy mi|d", "command gr|ab", "metric sa|id", "study du|el"])
async def test_rename_reaches_tournaments_impacts_and_axes(files, marked):
    main, _ = files
    main.type(COMPARED)
    old = marked.replace("|", "").split()[1]
    assert main.edited((await main.rename(marked, "other"))[main.id.uri]) == COMPARED.replace(old, "other")


async def test_rename_reaches_every_spec_that_shares_the_file(client, files):
    main, _ = files
    shared = 'use "game.ash"\nset params.火力 = {}\n'
    others = [File(client, main.path.with_name(f"{n}.ash"), shared.format(n)) for n in (1, 2)]
    changes = await others[0].rename("params.火|力", "power")
    assert set(changes) == {file.id.uri for file in (*files, *others)}


@pytest.mark.parametrize(
    ("marked", "new", "reason"),
    [
        ("state { he|at", "when", "cannot be a name"),
        ("state { he|at", "turn", "already the name"),
        ("burn(|n: int", "heat", "would make an error|already means"),
        ("c.co|st", "price", "std:combat"),
        ("perm|ille", "x", "no declared name"),
    ],
)
async def test_a_rename_that_would_do_harm_is_refused(files, marked, new, reason):
    with pytest.raises(JsonRpcException, match=reason):
        await files[0].rename(marked, new)


async def test_a_rename_may_not_capture_another_name(files):
    main, _ = files
    main.type(MAIN + "rule f() -> int { let cold = 1; return heat + cold }")
    with pytest.raises(JsonRpcException, match="already means"):
        await main.rename("let co|ld", "heat")


async def test_rename_in_a_file_that_does_not_parse(files):
    main, _ = files
    main.type(MAIN + "rule f() {\n  heat = 1\n  burn(\n")
    assert main.edited((await main.rename("{hea|t}", "热"))[main.id.uri]) == main.text.replace("heat", "热")
    with pytest.raises(JsonRpcException, match="line 27"):
        await main.rename("rule bu|rn", "ignite")


async def test_outline_of_a_file_that_does_not_parse(client, files):
    main, _ = files
    main.type(MAIN.replace("  ending dawn {}", "  ending dawn { say = }") + "rule 未完(")
    symbols = await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(main.id))
    assert [each.name for each in symbols] == ["params", "state", "burn", "tale", "平衡", "walk", "未完"]
    camp, dawn = symbols[3].children
    assert (camp.detail, dawn.name, main.under(camp.children[0].selection_range)) == ("scene", "dawn", "rest")


DRESSED = """
show { warmth = heat + 1 }
kind gem { shine = 1; tally finds }
table {
  top { heat as die click rest; warmth }
  kind gem as token { topLeft shine = 2 * self.shine; topRight finds; mark odd = heat > 1 }
  picture ember "ember.png"
}
help { "{params.火力}"; heat: "Hot."; warmth: "Warm."; shine: "Bright."; odd: "Rare." }
"""


@pytest.mark.parametrize(
    "marked",
    ["|heat as", "click |rest", "|warmth }", "topLeft |shine", "topRight |finds", "|odd:", "{params.|火力"],
)
async def test_rename_reaches_table_and_help(files, marked):
    main, _ = files
    main.type(MAIN + DRESSED)
    old = re.search(r"\|(\w+)", marked)[1]
    edits = (await main.rename(marked, "fresh"))[main.id.uri]
    assert main.edited(edits) == re.sub(rf"\b{old}\b", "fresh", main.text)


async def test_outline_and_hover_of_table_and_help(client, files):
    main, _ = files
    main.type(MAIN + DRESSED)
    *_, table, help_ = await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(main.id))
    assert [each.name for each in (table, *table.children)] == ["table", "top", "gem", "ember"]
    assert [each.name for each in (help_, *help_.children)] == ["help", "heat", "warmth", "shine", "odd"]
    assert "face of a die" in await main.hover("as |die")
    assert "corner" in await main.hover("|topLeft")
    assert "shown value warmth: int" in await main.hover("|warmth:")


async def test_formatting(client, files):
    _, cards = files
    params = lsp.DocumentFormattingParams(cards.id, lsp.FormattingOptions(2, True))
    cards.type(CARDS.replace(" = ", "=").rstrip())
    assert cards.edited(await client.text_document_formatting_async(params)) == CARDS
    cards.type(CARDS + "card x{")
    assert not await client.text_document_formatting_async(params)
