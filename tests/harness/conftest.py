import pytest

from ashdsl.harness.pool import Pool
from ashdsl.pipeline.compiling.compilation import Compilation


@pytest.fixture(scope="module")
def pool():
    with Pool(2) as pool:
        yield pool


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    def compile_text(text, *settings):
        path = tmp_path_factory.mktemp("spec") / "spec.ash"
        path.write_text(text, "utf-8")
        return Compilation.open(path, settings=settings)

    return compile_text
