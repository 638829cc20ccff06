"""`python -m tests.wording` brings zh.po up to date with the source, and lists what is left to do."""

import sys

import polib

from ashdsl.wording.chinese import CATALOGUE
from tests.wording.messages import excused, flattened, messages, stale, unmarked

old = polib.pofile(str(CATALOGUE))
chinese = {entry.msgid: entry.msgstr for entry in old}
for key in stale(chinese):
    print(f"Removed: {key!r} = {chinese.pop(key)!r}")

new = polib.POFile(wrapwidth=0)
new.header, new.metadata = old.header, old.metadata
for key in {**messages(), **dict.fromkeys(sorted(chinese))}:
    places = [(messages()[key], "")] if key in messages() else []
    new.append(polib.POEntry(msgid=key, msgstr=chinese.get(key, ""), occurrences=places))
new.save(str(CATALOGUE), newline="\n")

left = [f"No Chinese in zh.po: {entry.msgid!r}" for entry in new.untranslated_entries()]
left += [
    f"Wrap it in phrase(), or add this to not_messages.txt: {line}" for line in sorted(unmarked() - excused())
]
left += [f"Remove this from not_messages.txt: {line}" for line in sorted(excused() - unmarked())]
left += [f"An f-string or join drops a phrase's Chinese: {place}" for place in flattened()]
print("\n".join(left) or "Every message has its Chinese.")
sys.exit(bool(left))
