import io

import pytest
from PIL import Image
from product import made_up_weights


@pytest.fixture
def window(computer, launch):
    computer.load(made_up_weights(400))
    return launch(state={"page": "graph"})


def test_the_graph_is_copied_and_saved(computer, window, screen):
    window.press("ctrl+c")
    window.says("Graph copied")
    assert Image.open(io.BytesIO(screen.clipboard("image/png"))).size == (2560, 1440)
    window.click("Graph Options", None)
    window.find("Save as SVG…")
    window.press("s")
    window.choose_file("Save Graph", computer.home / "graph.svg")
    window.says("Saved “graph.svg”")
    assert "<svg" in (computer.home / "graph.svg").read_text()
