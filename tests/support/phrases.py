from string import Formatter


def blanks(pattern):
    """The names of the blanks in a phrase, or in a pair of them."""
    forms = [pattern] if isinstance(pattern, str) else pattern
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
