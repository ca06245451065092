FORMAT = 2
FUNCTION = "binary"

TASK = {
    "en": 'Finish `binary(n)`, for a number from 0 to 15. It returns four binary digits as a string, so `binary(6)` is `"0110"`. Do what the table did for 13.',
    "zh-Hans": '补全 `binary(n)`，传入的数在 0 到 15 之间。它返回由四位二进制数字组成的字符串，例如 `binary(6)` 是 `"0110"`。照着表里处理 13 的办法做。',
    "zh-Hant": '完成 `binary(n)`，傳入的數介於 0 到 15。它傳回四位二進位數字組成的字串，例如 `binary(6)` 是 `"0110"`。照著表裡處理 13 的方法做。',
}

STARTER = """
def binary(n):
    digits = ""
    for bundle in [8, 4, 2, 1]:
        pass
    return digits
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        if bundle <= n:
            digits += "1"
            n -= bundle
        else:
            digits += "0"
""",
)

CASES = [(n, f"{n:04b}") for n in (13, 6, 0, 8, 15)]


def random_case(chance):
    return chance.randrange(16)


HINTS = [
    {
        "en": 'If the bundle fits in `n`, add `"1"` to the digits and take the bundle from `n`. Otherwise add `"0"`.',
        "zh-Hans": '如果 `n` 够这一包，就在数字串后面添上 `"1"`，并从 `n` 里减去这一包；否则添上 `"0"`。',
        "zh-Hant": '如果 `n` 裝得滿這一包，就在數字後面接上 `"1"`，並從 `n` 扣掉這一包；否則接上 `"0"`。',
    }
]

MISTAKES = [
    (
        SOLUTION.replace("n -= bundle", "pass"),
        {
            "en": "When a bundle fits, take it away, and go on with what is left over.",
            "zh-Hans": "够一包时，要把这一包减掉，再用剩下的数继续。",
            "zh-Hant": "裝得滿一包時，要把這一包扣掉，再用剩下的繼續。",
        },
    ),
    (
        SOLUTION.replace("<=", "<"),
        {
            "en": "A bundle also fits when it is exactly what is left.",
            "zh-Hans": "剩下的正好等于一包时，也算够。",
            "zh-Hant": "剩下的剛好等於一包時，也算裝得滿。",
        },
    ),
]
