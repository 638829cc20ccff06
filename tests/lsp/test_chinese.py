"""The server answers an editor whose locale is Chinese."""

import os
import sys

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient

from tests.lsp.test_server import File

pytestmark = pytest.mark.asyncio(loop_scope="module")
SPEC = "params { power = 3 }\nstate { heat = 0 }\nrule burn() { heat += max(1, params.power) }\n"
SERVER = ClientServerConfig(
    [sys.executable, "-m", "ashdsl", "lsp"], server_env={**os.environ, "ASHDSL_LANG": ""}
)


@pytest_lsp.fixture(config=SERVER, scope="module", loop_scope="module")
async def client(lsp_client: LanguageClient):
    await lsp_client.initialize_session(lsp.InitializeParams(lsp.ClientCapabilities(), locale="zh-cn"))
    yield
    await lsp_client.shutdown_session()


async def test_errors_are_chinese_and_their_fixes_work(client, tmp_path):
    file = File(client, tmp_path / "a.ash", SPEC)
    for slip, words in (("haet +=", "是不是想写 `heat`？"), ("heat ＋=", "改为：")):
        broken = SPEC.replace("heat +=", slip)
        (error,) = await file.errors_after(lambda broken=broken: file.type(broken))
        assert words in error.message
        asked = lsp.CodeActionParams(file.id, error.range, lsp.CodeActionContext([error]))
        (action,) = await client.text_document_code_action_async(asked)
        assert action.title.startswith("改为：")
        assert file.edited(action.edit.changes[file.id.uri]) == SPEC


async def test_hovers_completions_and_refusals_are_chinese(client, tmp_path):
    file = File(client, tmp_path / "b.ash", SPEC)
    await file.errors_after(lambda: file.type(SPEC))
    assert "各值中最大的。" in await file.hover("m|ax")
    assert "它写在文件的顶层" in await file.hover("r|ule")
    assert "它的值是 **3**" in await file.hover("params.po|wer")
    found = await client.text_document_completion_async(lsp.CompletionParams(**file.at("+= |max")))
    items = {item.label: item for item in found}
    assert (items["heat"].detail, items["abs"].documentation) == ("字段 heat: int = 0", "x 的绝对值。")
    with pytest.raises(JsonRpcException, match="不能用作名字"):
        await file.rename("he|at +=", "if")
