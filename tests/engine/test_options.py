import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.locales import Catalogue
from ninefold.options import BadOption, Options


def test_values_are_converted_by_type():
    options = Options({"n": " ０7 ", "on": "Yes", "mark": "o", "list": "b，a", "grid": "003"})
    assert options.number("n", 1, 1, 9) == 7
    assert options.flag("on") is True
    assert options.choice("mark", ["X", "O"], "X") == "O"
    assert options.several("list", ["a", "b", "c"], []) == {"a", "b"}
    assert options.text("grid") == "003"
    assert options.number("absent", 3, 1, 9) == 3
    options.refuse_unknown()


@pytest.mark.parametrize(
    ("text", "read", "message"),
    [
        ("2.5", lambda o: o.number("k", 1, 1, 8), "“2.5” is not a whole number from 1 to 8."),
        ("maybe", lambda o: o.flag("k"), "“maybe” is not a yes or a no. Write true or false."),
        ("rule", lambda o: o.choice("k", ["rules", "human"], ""), "Did you mean “rules”?"),
        ("zzz", lambda o: o.choice("k", ["rules", "human"], ""), "Choose from: rules, human."),
    ],
)
def test_a_wrong_value_names_its_option(text, read, message):
    with pytest.raises(BadOption) as refused:
        read(Options({"k": text}))
    assert refused.value.option == "k"
    assert Catalogue()(refused.value.reason).endswith(message)


@given(st.text(max_size=8) | st.text("0123456789²٣-+_ ", max_size=6))
def test_a_number_is_in_range_or_refused(text):
    try:
        number = Options({"n": text}).number("n", 1, 1, 500)
    except BadOption:
        return
    assert 1 <= number <= 500
    assert not set("-+_") & set(text)
