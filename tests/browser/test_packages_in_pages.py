"""A course's packages, as a reader gets them."""

import json

import pytest
from playwright.sync_api import expect

from support.courses import cell, fence, write
from support.reader import OFFLINE, without_jspi
from support.server import Server
from support.wheels import make_wheel, sha256, use_distribution, use_index

OUTPUT = "[data-output]"
EXERCISE = """
    FORMAT = 2
    STARTER = "import numpy as np\\nmean = np.median"
    SOLUTION = "import numpy as np\\nmean = np.mean"
    def test_mean(program):
        import numpy
        assert program.mean(numpy.array([0.1, 0.1, 0.7])) == 0.3
    TESTS = [test_mean]
"""


def fetched(reader):
    return [path.rpartition("/")[2] for path in reader.server.requests if "/package-" in path]


@pytest.mark.full
def test_a_package_from_a_mirror_is_loaded_when_it_is_imported(lesson, monkeypatch, tmp_path):
    plot = {"plots/__init__.py": "import dots\ndef figure(): return dots.DOT"}
    dot = {"dots/__init__.py": 'DOT = \'<svg width="7" height="7"/>\''}
    plots = make_wheel(tmp_path, "plots", files=plot, needs=["dots"], metadata=["License: Zlib"])
    wheels = {plots: ["dots"], make_wheel(tmp_path, "dots", files=dot): []}
    wheels[make_wheel(tmp_path, "late")] = []
    use_index(monkeypatch, tmp_path / "empty")
    with Server(tmp_path) as mirror:
        use_distribution(monkeypatch, mirror.url, wheels)
        reader = lesson(cell(""), {"course.toml": 'packages = ["plots", "late"]'}, **OFFLINE)
    site = reader.server.folder
    listed = json.loads((site / "assets/packages.json").read_bytes())["packages"]
    assert {each["sha256"] for each in listed} == set(map(sha256, wheels))
    assert "Zlib" in (site / "assets/licences.txt").read_text("utf-8").partition("plots 1.0")[2]

    code = reader.open().widget()
    expect(reader.page.locator("html")).to_have_attribute("data-offline", "ready")
    expect(code.run("print(1)  # import plots").find(OUTPUT)).to_have_text("1")
    assert fetched(reader) == []
    reader.excused += ["Failed to load"]
    reader.server.faults["dots.zip"] = "damaged"
    expect(code.run("import plots\nplots.figure()").status).to_contain_text("dots could not be")
    reader.server.faults = {"plots.zip": "held", "dots.zip": "held"}
    expect(code.press("run").status).to_contain_text("Loading plots… ")
    reader.server.release.set()
    expect(code.find(f"{OUTPUT} img")).to_have_js_property("naturalWidth", 7)
    assert "late.zip" not in fetched(reader)
    expect(code.run("__import__('la' + 'te').VERSION").find(OUTPUT)).to_have_text("'1.0'")

    reader.server.gone = True
    expect(code.run("import dots, late; len(dots.DOT)").find(OUTPUT)).to_have_text("27")


@pytest.mark.full
def test_numpy_and_networkx(visit, command, monkeypatch, tmp_path):
    monkeypatch.setenv("NINEFOLD_PYODIDE_CDN", "http://127.0.0.1:0/")  # it must not be needed
    graph = "import networkx as nx\nprint(nx.shortest_path(nx.cycle_graph(5), 0, 3))"
    solve = "import numpy as np\nn = np.random.default_rng().integers(10**9)\n"
    solve += "print(np.linalg.solve([[2, 0], [0, 4]], [2, 2]), input(f'{n} ') == str(n))"
    page = cell(graph, "python run id=graph") + cell(solve, "python run id=solve")
    files = {"index.md": page + fence("exercise", id="e", name="e"), "exercises/e.py": EXERCISE}
    write(tmp_path, files | {"course.toml": 'packages = ["networkx==3.7", "numpy==2.6.0rc1"]'})
    assert command("check .").out.endswith("no problems.\n")
    command("build . --strict")
    for waits in True, False:
        reader = visit(tmp_path / "_site")
        if not waits:
            without_jspi(reader)
        expect(reader.open().widget("#graph").run().find(OUTPUT)).to_have_text("[0, 4, 3]")
        assert fetched(reader) == ["networkx.zip"]
        code = reader.widget("#solve").press("run")
        expect(code.status).to_contain_text("waiting for your input")
        code.enter("answer", code.find(OUTPUT).inner_text().strip())
        expect(code.find(OUTPUT)).to_contain_text("[1.  0.5] True")
    task = reader.widget("#e")
    expect(task.run(action="check").status).to_contain_text("test 1 fails")
    expect(task.run("from numpy import mean", "check").status).to_contain_text("Well done")
