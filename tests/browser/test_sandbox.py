"""A pupil's code reaches neither the network, the site's storage, nor another pupil's work."""

import pytest
from playwright.sync_api import expect

from support.escapes import PLANTED, probes_heard, take_over_workers
from support.pupils import drop_files, progress_file, record


def check_again(reader, tasks, *codes):
    page = reader.open("class-view/", until=None).page
    work = ({"one#double": record(tasks["double"], code=code)} for code in codes)
    drop_files(page, {f"{n}.json": progress_file(one, f"P{n}") for n, one in enumerate(work)})
    page.get_by_role("button", name="Check the code again").click()
    expect(page.locator("[data-job=checking]")).to_contain_text(f"checked: {len(codes)}.")
    page.locator(".marks button").last.click()
    return page.locator(".pupil-work [data-output]")


def test_a_worker_that_is_taken_over_finds_no_way_out(visit, class_site, tasks):
    reader = visit(class_site)
    reader.excused.append("")  # each try is logged as an error
    take_over_workers(reader.server)
    expect(check_again(reader, tasks, "pass")).to_contain_text("reached [] in null")
    assert probes_heard(reader.server) == set()
    assert not reader.page.evaluate(PLANTED, reader.server.url)

    # The same tries succeed from a reader's own worker, so the test can fail.
    own = reader.open("one/").widget("#double").run()
    expect(own.find("[data-output]")).to_contain_text("fetch,xhr,worker,caches,database,files]")
    ways = {"fetch", "xhr", "socket", "events", "script", "font", "worker"}
    assert probes_heard(reader.server) == ways
    reader.until(lambda: reader.page.evaluate(PLANTED, reader.server.url))


@pytest.mark.full
def test_nothing_of_one_pupils_code_is_left_for_the_next(visit, class_site, tasks):
    leave = "import builtins\nbuiltins.left = 'sec' + 'ret'\nopen('/tmp/left', 'w').write('1')"
    look = (
        "import builtins, gc, os\n"
        "dicts = [one for one in gc.get_objects() if type(one) is dict]\n"
        "texts = [text for one in dicts for text in one.values() if type(text) is str]\n"
        "print([hasattr(builtins, 'left'), os.path.exists('/tmp/left'), "
        "any('builtins' + '.left' in text for text in texts)])"
    )
    output = check_again(visit(class_site), tasks, leave, look)
    expect(output).to_contain_text("[False, False, False]")
