"""What several exercises' tests share."""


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
