"""Drafts, the author's look, templates, phrases and the security policy."""

import re
import tomllib
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold_site.problems import Failure
from ninefold_site.theme.assets import THEME
from ninefold_site.theme.colours import accent_style
from support.courses import contents, fence, ninefold, soup

DRAFT = {
    "course.toml": '[[chapters]]\ntitle = "One"\nlessons = ["later", "now"]',
    "now.md": "# Now",
    "later.md": "---\ndraft: true\n---\n# Unready",
}


def test_a_draft_is_left_out_unless_it_is_asked_for(built):
    published = contents(built(DRAFT, strict=True))
    assert "later/index.html" not in published
    assert not [name for name, data in published.items() if b"Unready" in data]
    page = soup(built(DRAFT, drafts=True) / "later/index.html")
    assert "draft" in page.select_one(".page-notice").text


def test_logo_colour_and_css(built):
    config = 'logo = "my logo.png"\ncolour = "#703"\ncss = ["look/extra.css"]'
    site = built({"course.toml": config, "a.md": "", "my logo.png": "", "look/extra.css": ""})
    page = soup(site / "a/index.html")
    assert page.select_one(".brand img")["src"] == "../my%20logo.png"
    theme, extra = (link["href"] for link in page.select("link[rel=stylesheet]"))
    assert extra == "../look/extra.css"
    assert "--accent: #770033" in (site / "a" / theme).read_text()


def luminance(colour):
    parts = [int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5)]
    linear = [c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@given(st.binary(min_size=3, max_size=3))
def test_any_colour_can_be_read_on_every_background(colour):
    themes = (THEME / "css/theme.css").read_text().split("@media")[:2]
    for theme, own in zip(themes, accent_style(f"#{colour.hex()}").split("@media"), strict=True):
        variables = dict(re.findall(r"--([\w-]+): (#\w{6})", theme + own))
        for ground in "paper", "card", "wash", "accent-wash", "glow", "loss-wash", "on-accent":
            low, high = sorted(luminance(variables[name]) for name in ("accent", ground))
            assert (high + 0.05) / (low + 0.05) >= 4.5, ground


def test_templates_are_replaced_one_by_one_and_can_extend_the_original(built):
    site = built(
        {
            "a.md": "# <A> & B",
            "_templates/footer.html": "<p id=mine>{{ lesson.page.name }}</p>",
            "_templates/lesson.html": """{% extends "ninefold/lesson.html" %}
                {% block after %}<p id=end>{{ edition.language }}</p>{% endblock %}""",
        },
        strict=True,
    )
    page = soup(site / "a/index.html")
    assert [p.text for p in page.select("#end, #mine")] == ["en", "a"]
    assert page.select(".outline")
    assert not (site / "_templates").exists()


@pytest.mark.parametrize(
    ("name", "template", "words"),
    [
        ("footer", "\n{{ nothing }}", "footer.html:2: 'nothing' is undefined"),
        ("footer", "\n\n{% if %}", "footer.html:3: Expected an expression"),
        ("home", '{% extends "home.html" %}', 'write "ninefold/home.html"'),
    ],
)
def test_a_fault_in_a_template_is_placed(built, tmp_path, name, template, words):
    before = contents(built({"index.md": ""}))
    with pytest.raises(Failure, match=words):
        built({f"_templates/{name}.html": template})
    assert contents(tmp_path / "site") == before


def test_a_language_without_a_catalogue_takes_the_courses_phrases(built):
    phrases = '[common]\nundo = "Annuler <b>"\n[site]\nsearch = "Chercher"'
    files = {"course.toml": 'languages = ["fr"]', "_phrases/fr.toml": phrases}
    page = soup(built(files | {"index.md": fence("play")}, strict=True) / "index.html")
    assert page.html["lang"] == "fr"
    labels = [page.select_one(s).text for s in ("[data-action=undo]", "[data-action=redo]")]
    assert labels == ["Annuler <b>", "Redo"]
    assert page.select_one(".find span").text == "Chercher"


def test_the_printed_phrases_are_a_valid_file_to_start_from(built):
    printed = ninefold("phrases", "zh-Hant").stdout
    assert tomllib.loads(printed)["common"]["stop"] == "停止"
    files = {"course.toml": 'languages = ["fr"]', "_phrases/fr.toml": printed.encode()}
    page = soup(built(files | {"index.md": fence("play")}, strict=True) / "index.html")
    assert page.select_one("[role=status]").text == "輪到你了，你執 X。"


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("course.toml", '\ncolour = "red; }"', "course.toml:2: colour: this must be a colour"),
        ("course.toml", 'logo = "../x.png"', "course.toml:1: logo: the course has no file"),
        (
            "course.toml",
            'script-sources = ["a; img-src *"]',
            "course.toml:1: “a; img-src *” is not",
        ),
        ("course.toml", 'title\u00a0= "A"', "(no-break space)"),
        ("course.toml", "title = “A”", "(left double quotation mark)"),
        ("course.toml", '```toml\ntitle = "A"\n```', "Remove the ```"),
        ("a.md", "A.\n\n<script>go()</script>", "a.md:3: warning: this script will not run"),
        ("a.md", "<script src=https://a.org/x.js></script>", 'sources = ["https://a.org"]'),
        ("a.md", "---\ndraft: perhaps\n---", "a.md:2: draft must be true or false"),
        ("_templates/foter.html", "", "Did you mean “footer.html”?"),
        ("_phrases/de.toml", "", "no lesson is in “de”"),
        ("_phrases/en.toml", '[site]\n\n[common]\nundoo = ""', "en.toml:4: warning: there is no"),
        ("_phrases/en.toml", '[common]\nworking = "{count.real}"', "may have are: {count:,}."),
        ("_phrases/en.toml", '[common]\nundo = ["a", "b"]', "undo: this must be text"),
    ],
)
def test_a_wrong_setting_is_placed(problems, name, text, problem):
    [found] = problems({"index.md": "", name: text})
    assert problem in found


def test_every_page_allows_only_its_own_scripts_unless_the_course_adds_more(built):
    def script_sources(site):
        metas = (soup(file).select_one("meta[http-equiv]") for file in site.rglob("*.html"))
        rules = {meta["content"].partition(";")[0] for meta in metas}
        return {re.sub(" 'sha256-.*", "", rule) for rule in rules}

    own = "script-src 'self' 'wasm-unsafe-eval'"
    assert script_sources(built({"en/a.md": "", "zh-Hans/a.md": ""})) == {own}
    widened = built({"course.toml": 'script-sources = ["https://example.org"]'})
    assert script_sources(widened) == {f"{own} https://example.org"}


def test_descriptions_social_tags_and_the_sitemap(built):
    site = built(
        {"index.md": "# Home", "a & b.md": "# A\n\nThe *first* words.\n\nOthers."},
        url="https://example.org/x/",
    )
    page = soup(site / "a & b/index.html")
    tags = {m.get("name") or m.get("property"): m.get("content") for m in page.select("meta")}
    assert tags["description"] == tags["og:description"] == "The first words."
    assert (tags["og:title"], tags["og:url"]) == ("A", "https://example.org/x/a%20%26%20b/")
    listed = ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")
    assert [place.text for place in listed] == ["https://example.org/x/", tags["og:url"]]
