"""What both dialects look for within a paragraph, beside their library's own syntax."""

import re

from ninefold_site.lessons.markdown.source import Formula

CODE_SPAN = r"(?P<ticks>`++)(?>(?:[^`]++|(?!(?P=ticks)(?!`))`++)+)(?P=ticks)(?!`)"

# Prices stay prices: $5 or $10, 5$/10$, $5，设$x$. So do variables: $HOME/$USER, ${a}${b}.
FORMULA_START = r"(?<![0-9])\$(?![\s$]|[0-9.,]++[\u3000-\u9fff\uff00-\uffef])"
FORMULA_END = r"(?<!\s)\$(?![0-9{]|(?<=[/:_]\$)[A-Za-z])"
# \x02 starts a code span that Python-Markdown has already taken out.
DOLLARS = re.compile(
    r"\$\$(?P<display>(?>(?:\\.|[^\\$\x02]|\$(?!\$))+))\$\$"
    r"|\$`(?P<quoted>[^`]++)`\$"
    rf"|{FORMULA_START}(?P<plain>(?>(?:\\text\{{[^{{}}]*+\}}|\\.|[^\\$`\x02])+)){FORMULA_END}"
    r"|\$ (?P<padded>(?=[^$\n]*?[\\^_=])(?>(?:\\.|[^\\$`\x02\n])+))(?<= )\$(?! ?[0-9])",
    re.DOTALL,
)

# The stars of 2*3 and 2**3**2 are not emphasis, but those of **Step 1**(2 marks) are.
ARITHMETIC = re.compile(
    r"(?<=[0-9)])(?>(?:\*\*?(?=[0-9(])[-+/.0-9()]++){2,})|(?<=[0-9])\*(?=[0-9])"
)

# Chinese runs up to an address with no space, so it counts only where a part of the path starts.
BARE_ADDRESS = re.compile(
    r"(?<![A-Za-z0-9/.@])(?:https?://|www\.)[A-Za-z0-9]"
    r"(?>(?:(?!&lt;|&gt;|&quot;|\*\*|~~)[!#-;=?-Z_a-z~]|(?<=[/=#_(-])\w+)*)"
)


def between_dollars(found: re.Match[str], line: int = 0, *, warns: bool = True) -> Formula:
    """For a match of DOLLARS."""
    kind = found.lastgroup or ""
    return Formula(found[kind], found[0], kind == "display", line, warns)


def without_closing_punctuation(address: str) -> str:
    """For a match of BARE_ADDRESS, which takes in the end of its sentence."""
    unopened = address.count(")") - address.count("(")
    while address[-1] in "?!.,:;*_~'" or (address[-1] == ")" and unopened > 0):
        unopened -= address[-1] == ")"
        address = address[:-1]
    return address
