"""A call stack that can stop anywhere and go on later: a thread that runs only while its owner waits."""

import threading
from queue import SimpleQueue

BYTES = 64 * 2**20


class Dropped(BaseException):
    """Unwinds a stack that will never go on."""


class Stack:
    def __init__(self, function):
        self.inward, self.outward = SimpleQueue(), SimpleQueue()
        usual = threading.stack_size(BYTES)
        threading.Thread(target=self.run, args=[function], daemon=True).start()
        threading.stack_size(usual)

    def run(self, function):
        try:
            self.take()
            function()
            self.outward.put(None)
        except BaseException as error:
            self.outward.put(error)

    def take(self):
        if (value := self.inward.get()) is Dropped:
            raise Dropped
        return value

    def pause(self):
        """From inside: gives the value that the next `resume` brings."""
        self.outward.put(None)
        return self.take()

    def resume(self, value):
        """From outside: runs until the function pauses or ends, and raises what it raises."""
        self.inward.put(value)
        if error := self.outward.get():
            raise error

    def drop(self):
        self.inward.put(Dropped)
