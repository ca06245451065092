from support.courses import contents, fence, soup

TWO_LANGUAGES = {
    "course.toml": """
        title = { en = "Games", zh-Hant = "遊戲" }
        url = "https://example.org/maths"
        languages = ["en", "zh-Hant"]
    """,
    "en/index.md": "# Home",
    "en/a.md": "# A\n\n" + fence("play"),
    "en/only.md": "# Only",
    "zh-Hant/index.md": "# 首頁",
    "zh-Hant/a.md": "# 甲\n\nOther words.\n\n" + fence("play"),
}


def hrefs(page, selector):
    return [element["href"] for element in page.select(selector)]


def test_where_pages_and_files_are_published(built):
    files = ["README.md", "a/b.md", "a/index.md", "a/README.md", "c/README.md", "第 1 课.md"]
    private = [".git/config", ".secret", "env/pyvenv.cfg", "env/x.md", "course.toml"]
    site = built(dict.fromkeys([*files, *private, "a/pic.png"], ""))
    assert {name for name in contents(site) if not name.startswith("assets/")} == {
        *(
            "index.html",
            "404.html",
            ".nojekyll",
            ".ninefold-site",
            "service-worker.js",
            "a/pic.png",
        ),
        *("a/index.html", "a/b/index.html", "c/index.html", "第 1 课/index.html"),
    }


def test_a_link_out_of_the_course_is_not_published(built, tmp_path):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "course").mkdir()
    (tmp_path / "course/leak.txt").symlink_to(tmp_path / "private.txt")
    (tmp_path / "course/secret.txt").symlink_to(".git/config")
    (tmp_path / "course/fine.txt").symlink_to("notes.txt")
    published = contents(built({"index.md": "", ".git/config": "", "notes.txt": ""}))
    assert {"leak.txt", "secret.txt", "fine.txt"}.intersection(published) == {"fine.txt"}


def test_a_lesson_has_navigation_contents_and_highlighted_code(built):
    site = built(
        {
            "course.toml": '[[chapters]]\ntitle = "First"\nlessons = ["z.md"]',
            "z.md": "# Zed",
            "n10.md": "---\ntitle: 010\n---\n",
            "n2.md": "# Two\n\n## 井字棋\n\n```python\ndef f(): pass\n```\n",
        }
    )
    page = soup(site / "n2/index.html")
    assert [a.text for a in page.select(".wide a")] == ["Zed", "Two", "井字棋", "010"]
    assert hrefs(page, ".wide .contents a") == ["#井字棋"]
    assert hrefs(page, ".neighbours a") == ["../z/", "../n10/"]
    assert [k.text for k in page.select("article pre .k")] == ["def", "pass"]
    assert hrefs(soup(site / "index.html"), ".map a") == ["z/", "n2/", "n10/"]


def test_languages(built):
    site = built(TWO_LANGUAGES)
    page, english = soup(site / "zh-Hant/a/index.html"), soup(site / "en/a/index.html")
    assert (page.html["lang"], page.title.text) == ("zh-Hant", "甲 · 遊戲")
    assert {link["hreflang"]: link["href"] for link in page.select("link[hreflang]")} == {
        "en": "https://example.org/maths/en/a/",
        "zh-Hant": "https://example.org/maths/zh-Hant/a/",
    }
    assert hrefs(page, ".languages a") == ["../../en/a/", "./"]
    assert page.select_one("[role=status]").text == "輪到你了，你執 X。"
    assert page.select_one("[data-widget]")["id"] == english.select_one("[data-widget]")["id"]


def test_a_missing_translation_falls_back_with_a_notice(built):
    only = "# Only\n\n[A](a.md) ![](pic.png)\n\n" + fence("play")
    site = built(TWO_LANGUAGES | {"en/only.md": only, "en/pic.png": ""}, strict=True)
    page = soup(site / "zh-Hant/only/index.html")
    assert page.select_one(".page-notice").text == "本頁尚未翻譯。"
    assert (page.html["lang"], page.article["lang"]) == ("zh-Hant", "en")
    assert hrefs(page, "article p a, .languages a") == ["../../en/only/", "./", "../a/"]
    assert page.article.img["src"] == "../../en/pic.png"
    assert page.select_one("[data-widget]")["lang"] == "zh-Hant"
    assert hrefs(page, "link[rel=canonical]") == ["https://example.org/maths/en/only/"]


def test_language_folders_need_no_config(built):
    site = built({"en/a.md": "", "zh-Hans/a.md": "", "README.md": ""})
    assert soup(site / "zh-Hans/a/index.html").html["lang"] == "zh-Hans"


def test_authors_text_stays_text(built):
    title = "</title><b>&\"'"
    site = built(
        {
            "course.toml": f"title = '''{title}.'''",
            "a.md": f"---\ntitle: {title}\ndescription: {title}\n---\n{{{{ x }}}} {{% y %}}",
        }
    )
    for name in "index.html", "404.html", "a/index.html":
        assert not soup(site / name).select("b")
    page = soup(site / "a/index.html")
    assert page.h1.text == page.select_one("meta[name=description]")["content"] == title
    assert "{{ x }} {% y %}" in page.article.text


def test_a_page_without_a_widget_does_not_start_python(built):
    site = built({"index.md": "# Plain", "a.md": fence("play")})
    assert not soup(site / "index.html").select('[src$="widgets/start.js"], [href$="python.js"]')
    assert soup(site / "a/index.html").select('[src$="widgets/start.js"]')


def test_the_same_course_gives_the_same_bytes(built):
    assert contents(built(TWO_LANGUAGES)) == contents(built(TWO_LANGUAGES))


def test_windows_files_read_like_clean_ones(built):
    text = "---\ntitle: 标题\n---\n\n" + fence("game-tree", moves=15928)
    clean = contents(built({"a.md": text}))["a/index.html"]
    for encoding in "utf-8-sig", "utf-16":
        saved = text.replace("\n", "\r\n").encode(encoding)
        assert contents(built({"a.md": saved}))["a/index.html"] == clean


def test_links_between_files_become_links_between_pages(built):
    links = "[](b.md#part) [](../index.md) [](pic%201.png) [](../a/) [](https://example.org/x.md)"
    files = {"index.md": "", "a/index.md": "", "a/b.md": "## Part", "a/pic 1.png": ""}
    site = built(
        files | {"a/c.md": f"{links} <a href='/a/b.md'></a> `<a href='x.md'>`"}, strict=True
    )
    expected = [
        "../b/#part",
        "../../",
        "../pic%201.png",
        "../",
        "https://example.org/x.md",
        "../b/",
    ]
    assert hrefs(soup(site / "a/c/index.html"), "article a") == expected


def test_only_short_code_is_kept_on_one_line(built):
    page = built({"index.md": f"`X---O----`, `a < b`, `word` and `{'a b ' * 6}c`"}) / "index.html"
    assert [code.text for code in soup(page).select("code.unbroken")] == ["X---O----", "a < b"]
