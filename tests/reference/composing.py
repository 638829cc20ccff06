"""Lines that are said in parts: all that follows the last part is kept in a list, and edited there."""


class Stream:
    def __init__(self):
        self.lines = self.line = None
        self.tail = []

    def follow(self, lines):
        """Each command starts a new list of lines."""
        if lines is not self.lines:
            self.lines, self.line, self.tail = lines, None, []

    def part(self, lines, text):
        self.follow(lines)
        if "break" in self.tail or not lines or lines[-1] is not self.line:
            self.line = {"speaker": None, "text": ""}
            lines.append(self.line)
        elif "space" in self.tail or "padding" in self.tail:
            self.line["text"] += " "
        self.line["text"] += text.removesuffix(" ")
        self.tail = ["padding"] * text.endswith(" ")

    def mark(self, lines, mark):
        self.follow(lines)
        tail = self.tail
        if mark == "glue" and "break" in tail:
            cut = tail.index("break")
            tail[cut:] = [each for each in tail[cut:] if each not in ("break", "space")]
        if mark == "close":
            start = max((at for at, each in enumerate(tail) if each == "open"), default=0)
            tail[start:] = [each for each in tail[start:] if each in ("glue", "padding")]
        elif mark == "tag":
            self.line = None if "break" in tail else self.line
        elif mark != "break" or not {"glue", "open"} & set(tail):
            tail.append(mark)
