"""A page has only its own widgets' stylesheets, so no other may hold a rule that they need."""

from random import Random

import pytest

from ninefold_site.runtime.engine_files import engine_stylesheets
from ninefold_site.runtime.engine_parts import modules_for, part_names
from support.courses import use_code
from support.widgets import COURSE, EXAMPLES, Driver

MATCHING = """([html, css]) => {
  document.body.innerHTML = html;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const within = (rules, outer) => [...(rules ?? [])].flatMap((rule) => {
    const selector = rule.selectorText?.replaceAll("&", `:is(${outer})`) ?? outer;
    const applies = selector && rule.style?.length && document.querySelector(selector);
    return [...(applies ? [selector] : []), ...within(rule.cssRules, selector)];
  });
  return within(sheet.cssRules, "");
}"""


def views(kind):
    for options in EXAMPLES[kind]:
        driver, random = Driver(kind, **options), Random(1)
        for _ in range(6):
            yield f'<div class="widget" data-widget="{kind}">{driver.view.frame["html"]}</div>'
            driver.press_at_random(random)


@pytest.mark.full
def test_no_rule_that_a_page_lacks_would_style_its_widget(browser):
    use_code(COURSE)
    with browser.new_page() as page:

        def matching(html, sheets):
            return page.evaluate(MATCHING, [html, "".join(s.read_text("utf-8") for s in sheets)])

        found = {}
        for kind in EXAMPLES:
            html, own = "".join(views(kind)), engine_stylesheets(modules_for([kind]))
            assert matching(html, own)
            found[kind] = matching(html, set(engine_stylesheets(part_names())) - set(own))
    assert {kind: rules for kind, rules in found.items() if rules} == {}
