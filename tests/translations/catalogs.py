"""Fills in PO files as a translator's tool would."""

import polib


def translate(path, translations):
    """By each original: a text, or a list of plural forms."""
    file = polib.pofile(str(path), wrapwidth=0)
    for original, given in translations.items():
        entries = [entry for entry in file if entry.msgid == original and not entry.obsolete]
        assert entries, original
        for entry in entries:
            forms = [given] * len(entry.msgstr_plural) if isinstance(given, str) else given
            entry.msgstr_plural, entry.flags = dict(enumerate(forms)), []
            entry.msgstr = "" if forms else given
    file.save()


def entries(path):
    return {entry.msgid: entry for entry in polib.pofile(str(path))}
