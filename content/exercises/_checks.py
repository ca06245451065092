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

    @titled("Calls itself")
    def test(program):
        calls = record_calls(program, name)
        getattr(program, name)(*arguments)
        assert len(calls) > 1, (
            "The answers are right. Now get them by having the function call itself."
        )

    return test


def game_printed(program, typed):
    """What the reader's `play()` prints when these squares are typed."""
    printed = None
    with suppress(EOFError):
        printed = output_of(program.play, *typed)
    assert printed is not None, (
        "The game should be over, but it asked for another move. Keep each new board, with `board = place(…)`, and look at `result` after every move."
    )
    return printed


def announced(printed):
    return [words for words in ("X wins", "O wins", "Draw") if words in printed]
