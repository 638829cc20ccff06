// Plays specs/deckbuilder.ash in a console. It knows no rule: views say what there is, and events what happened.
//
//     dotnet run --project examples/dotnet [SEED]

using Ashdsl.Deckbuilder;

Console.OutputEncoding = System.Text.Encoding.UTF8;
uint seed = (uint)Random.Shared.Next();
if (args.Length > 1 || (args.Length == 1 && !uint.TryParse(args[0], out seed))) {
    Console.Error.WriteLine($"Give a seed from 0 to {uint.MaxValue}, or nothing.");
    return 2;
}

Play play = Kernel.Start(seed: seed);
var narrator = new Narrator();
Console.WriteLine($"Seed {seed}.");
narrator.Tell(play.Events());
while (!play.Done()) {
    View view = play.View();
    Screen.Draw(view);
    if (Ask(view.Options) is not string command) return 0;
    play.Send(command);
    narrator.Tell(play.Events());
}
Console.WriteLine($"The end: {play.Status().Ending}.");
return 0;

// A legal command, or null to stop.
string? Ask(IReadOnlyList<Option> options) {
    while (true) {
        Console.Write("A number, Enter for the bot's move, or q: ");
        string? typed = Console.ReadLine()?.Trim();
        if (typed is null or "q") return null;
        if (typed == "") return play.Choose("greedy");
        if (!int.TryParse(typed, out int number) || number < 1 || number > options.Count) {
            Console.WriteLine($"The options are 1 to {options.Count}.");
        } else if (options[number - 1] is { Reason: not null } refused) {
            Console.WriteLine(refused.Message ?? refused.Reason);
        } else {
            return options[number - 1].Command;
        }
    }
}
