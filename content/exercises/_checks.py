"""What several exercises' tests share."""

from contextlib import suppress

from ninefold import output_of


def titled(words):
    """Gives a test the title that the reader sees."""

    def name_it(test):
        test.title = words
        return test

    return name_it


def record_calls(program, name):
    """Gives a list, to which each later call of the reader's function adds its arguments."""
    function, calls = getattr(program, name), []

    def recorded(*arguments, **named):
        calls.append((*arguments, *named.values()))
        return function(*arguments, **named)

    setattr(program, name, recorded)
    return calls


def calls_itself(name, *arguments):
    """A test that the reader's function is recursive."""

    @titled(
        {
            "en": "Calls itself",
            "zh-Hans": "调用了自己",
            "zh-Hant": "有呼叫自己",
        }
    )
    def test(program):
        calls = record_calls(program, name)
        getattr(program, name)(*arguments)
        assert len(calls) > 1, {
            "en": "The answers are right. Now get them by having the function call itself.",
            "zh-Hans": "答案是对的。现在请让函数调用自己，来得出这些答案。",
            "zh-Hant": "答案都對了。現在請改用函式呼叫自己的方式算出來。",
        }

    return test


def game_printed(program, typed):
    """What the reader's `play()` prints when these squares are typed."""
    printed = None
    with suppress(EOFError):
        printed = output_of(program.play, *typed)
    assert printed is not None, {
        "en": "The game should be over, but it asked for another move. Keep each new board, with `board = place(…)`, and look at `result` after every move.",
        "zh-Hans": "对局应该已经结束了，程序却还在询问着法。请用 `board = place(…)` 存下每个新棋盘，并且每走一步都看一下 `result`。",
        "zh-Hant": "棋局應該已經結束，程式卻還在問下一步。請用 `board = place(…)` 留住每個新棋盤，而且每下一步都要看一次 `result`。",
    }
    return printed


def announced(printed):
    return [words for words in ("X wins", "O wins", "Draw") if words in printed]
