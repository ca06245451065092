"""The engine's refusals, as the error that a Python programmer expects."""

from collections.abc import Iterator
from contextlib import contextmanager

from ninefold.locales import Catalogue
from ninefold.phrases import Refusal


@contextmanager
def raising_value_error() -> Iterator[None]:
    """A decorator: any Refusal becomes a ValueError, with its reason in words."""
    try:
        yield
    except Refusal as refusal:
        raise ValueError(Catalogue()(refusal.reason)) from None
