using Ashdsl.Deckbuilder;

// Draws a view.
static class Screen {
    public static void Draw(View view) {
        Console.WriteLine($"\n== {view.Scene} ==");
        Console.WriteLine(string.Join("   ", view.Values.Select(Describe)));
        foreach (ShownPiece shown in view.Pieces.Where(shown => shown.Piece != null)) {
            Console.WriteLine($"{shown.Name}: {Describe(shown.Piece)}");
        }
        foreach (Zone zone in view.Zones.Where(zone => zone.Size > 0)) {
            Console.WriteLine($"{zone.Name} ({zone.Size})");
            // A hidden zone has a size, and no pieces.
            foreach (var alike in (zone.Pieces ?? []).GroupBy(Describe)) {
                Console.WriteLine($"    {(alike.Count() > 1 ? $"{alike.Count()} × " : "")}{alike.Key}");
            }
        }
        Console.WriteLine(view.Prompt);
        foreach (var (option, number) in view.Options.Select((option, index) => (option, index + 1))) {
            string refusal = option.Reason == null ? "" : $" ({option.Message ?? option.Reason})";
            Console.WriteLine($"{number,3}. {option.Label ?? option.Name}{refusal}");
        }
    }

    static string Describe(ShownValue shown) =>
        $"{shown.Name} {shown.Value}{(shown.Maximum == null ? "" : $"/{shown.Maximum}")}";

    static string Describe(Piece piece) => piece.Kind switch {
        "card" => $"{piece.Title} [{(piece.Stats["costX"].Bool ? "X" : piece.Stats["cost"])}] {piece.Text}",
        "fighter" => $"{piece.Title} [{piece.Fields["hp"].Int} HP, {piece.Fields["block"].Int} Block] {piece.Text}",
        _ => $"{piece.Title}: {piece.Text}",
    };
}
