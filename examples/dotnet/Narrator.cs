using Ashdsl.Deckbuilder;

// Puts events into words, where a game with graphics would start an animation for each.
sealed class Narrator {
    // An event gives a piece as it is now. Its id finds what it was before.
    readonly Dictionary<long, Piece> pieces = [];

    public void Tell(IEnumerable<GameEvent> events) {
        foreach (string line in events.SelectMany(Lines)) Console.WriteLine($"  * {line}");
    }

    IEnumerable<string> Lines(GameEvent happened) {
        switch (happened) {
            case SaidEvent said:
                return [said.Text];
            case MadeEvent made:
                Remember(made.Piece);
                return made.Zone == "enemies" ? [$"{made.Piece.Title} appears."] : [];
            case MovedEvent { Piece: not null } moved:
                Remember(moved.Piece);
                return [$"{moved.Piece.Title}: {moved.From} → {moved.Zone}"];
            case AlteredEvent altered:
                return Changes(Remember(altered.Piece), altered.Piece);
            case ShuffledEvent shuffled:
                return [$"The {shuffled.Zone} pile is shuffled."];
            case EndedEvent ended:
                return [ended.Won ? "You win the fight." : "You lose the fight."];
            default:
                return [];
        }
    }

    // Gives the piece as it was last seen.
    Piece? Remember(Piece? piece) {
        if (piece?.Id is not long id) return null;
        pieces.Remove(id, out Piece? before);
        pieces[id] = piece;
        return before;
    }

    static IEnumerable<string> Changes(Piece? before, Piece after) =>
        from field in after.Fields
        where before != null && !field.Value.Equals(before.Fields[field.Key])
        select $"{after.Title}: {field.Key} {before!.Fields[field.Key]} → {field.Value}";
}
