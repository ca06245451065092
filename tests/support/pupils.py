"""Made-up pupils' files for a built site, by pressing its widgets as a page would."""

import json
from random import Random

from ninefold import host
from ninefold.authored.exercises import load_exercise
from support.courses import soup

DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def syllabus_of(class_view_page):
    return json.loads(soup(class_view_page).select_one("#ninefold-syllabus").text)


def tasks_of(site):
    """By id."""
    return {task["id"]: task for task in syllabus_of(site / "class-view/index.html")["tasks"]}


def progress_file(work, name=None):
    named = {} if name is None else {"name": name}
    return json.dumps({"format": "ninefold-progress", "version": 1, **named, "work": work})


def record(task, *presses, code=None, **more):
    """After these presses, each a name and a value. `more` is written over the result."""
    asked = {"id": task["id"], "kind": task["kind"], "language": "en", "options": task["options"]}
    frame = host.draw(task["kind"], task["id"], "en", task["options"])
    for name, value in presses:
        request = asked | {"state": frame["state"], "action": {"name": name, "value": value}}
        frame = json.loads(host.answer(json.dumps(request)))
        while frame["busy"]:
            frame = json.loads(host.answer(json.dumps(request | {"more": True})))
    origin = {"options": task["options"], "fingerprint": task["fingerprints"][0], "beside": []}
    saved = {"v": 1, "state": frame["state"], "done": frame["done"], "origin": origin}
    typed = {} if code is None else {"draft": {"code": code, "revision": 0}}
    return saved | {"difficulties": frame["difficulties"]} | typed | more


def likely_records(task):
    """Several that pupils might hand in. The engine must have the task's course."""
    if task["kind"] == "exercise":
        exercise = load_exercise(task["options"]["name"])
        mistakes = [
            record(task, code=mistake.code, difficulties={"help": 1, "wrong": [wrong]})
            for number, mistake in enumerate(exercise.mistakes)
            if (wrong := json.dumps({"mistake": str(number)}))
        ]
        solved = record(task, code=exercise.solution, done=True)
        return [solved, solved, solved | {"difficulties": {"help": 2, "wrong": []}}, *mistakes]
    if task["kind"] == "quiz" and "choices" not in task["options"]:
        typed = task["options"].get("answer") or task["options"]["printed"]
        return [record(task, ("predict", text)) for text in (typed, typed, "7", "12")]
    view = soup(host.draw(task["kind"], task["id"], "en", task["options"])["html"])
    buttons = view.select("button[data-value]")[:4]
    return [record(task, (button["data-action"], button["data-value"])) for button in buttons]


def whole_class(tasks, size, seed=0):
    """Files by their names. Each pupil has tried about nine tasks in ten."""
    chance, likely = Random(seed), [(task, likely_records(task)) for task in tasks]
    return {
        f"pupil-{number}.json": progress_file(
            {
                f"{task['page']}#{task['id']}": chance.choice(records)
                for task, records in likely
                if chance.random() < 0.9
            },
            f"Pupil {number}",
        )
        for number in range(1, size + 1)
    }


def drop_files(page, files):
    """Drops these texts, by name, on the class view."""
    page.wait_for_function("() => document.documentElement.dataset.python !== 'idle'")
    page.evaluate(DROP, files)
