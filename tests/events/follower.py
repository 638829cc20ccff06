"""A client that never calls `view`: it keeps a table up to date from events alone."""

SECTIONS = ("values", "pieces", "zones")


def table_of(view):
    table = {section: {item["name"]: dict(item) for item in view[section]} for section in SECTIONS}
    for item in (*table["values"].values(), *table["pieces"].values()):
        item.setdefault("hidden", False)
    return table


class Follower:
    def __init__(self):
        self.table = {section: {} for section in SECTIONS}
        self.zones = self.table["zones"]
        self.lines, self.prompt, self.relaid = [], None, []

    def follow(self, events):
        self.lines, self.prompt, self.relaid = [], None, []
        for event in events:
            getattr(self, event["type"])({key: value for key, value in event.items() if key != "type"})

    def made(self, event):
        if zone := self.zones.get(event["zone"]):
            zone["size"] += 1
            if zone["pieces"] is not None:
                assert 0 <= event["index"] <= len(zone["pieces"])
                zone["pieces"].insert(event["index"], event["piece"])
        self.altered(event)

    def removed(self, event):
        if zone := self.zones.get(event["from"]):
            zone["size"] -= 1
            if zone["pieces"] is not None:
                assert zone["pieces"].pop(event["fromIndex"])["id"] == event["id"]
        self.altered(event)

    def moved(self, event):
        self.removed(event)
        self.made(event)

    def shuffled(self, event):
        if (zone := self.zones.get(event["zone"])) and zone["pieces"] is not None:
            by_id = {piece["id"]: piece for piece in zone["pieces"]}
            zone["pieces"] = [by_id[number] for number in event["ids"]]

    def altered(self, event):
        def latest(piece):
            return event["piece"] if piece and event["id"] and piece["id"] == event["id"] else piece

        for zone in self.zones.values():
            zone["pieces"] = zone["pieces"] and [*map(latest, zone["pieces"])]
        for item in self.table["pieces"].values():
            item["piece"] = latest(item["piece"])

    revealed = reacted = altered

    def changed(self, event):
        self.table["values"][event["name"]] = event

    def pointed(self, event):
        self.table["pieces"][event["name"]] = event

    def laid(self, event):
        if event["name"] in self.zones and event["pieces"] is not None:
            self.relaid.append(event["name"])
        self.zones[event["name"]] = event

    def left(self, event):
        del self.table[event["section"]][event["name"]]

    def said(self, event):
        self.lines.append(event)

    def asked(self, event):
        self.prompt = event["prompt"]

    def rolled(self, event):
        assert event["low"] <= event["value"] <= event["high"]

    def ended(self, event):
        assert event["won"] in (True, False)
