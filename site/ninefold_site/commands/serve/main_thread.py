"""Handing a request's work to the main thread, the only one that can have a time limit."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue


class MainThread:
    def __init__(self) -> None:
        self._waiting: SimpleQueue[tuple[Callable[[], bytes], Future[bytes]]] = SimpleQueue()

    def call(self, work: Callable[[], bytes]) -> bytes:
        """For any other thread. It waits for the result."""
        future: Future[bytes] = Future()
        self._waiting.put((work, future))
        return future.result()

    def do_waiting_work(self) -> None:
        while not self._waiting.empty():
            work, future = self._waiting.get()
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
