// Uses two kernels as a game would. test_cs.py says what it should print.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Ashdsl.EmberGame;

// A game's own classes may have the names of those that a kernel uses.
class Math { }
class Record { }

static class UseKernels {
    static void Print(params object[] parts) => Console.WriteLine(string.Join(" ", parts.Select(part => part ?? "null")));

    static void PrintError(Func<object> attempt) {
        try { Print(attempt()); } catch (Exception error) { Print(error.GetType().Name, error.Message); }
    }

    static void Main() {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        var swedish = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        swedish.NumberFormat.NegativeSign = "\u2212";
        swedish.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = swedish;

        Play play = Kernel.Start("g", 4294967295, new Dictionary<string, Value> { ["params.n"] = -3, ["params.sure"] = true });
        View view = play.View();
        Piece card = view.Zones[0].Pieces[0];
        Print(card.Id, card.Title, card.Stats["cost"].Int, card.Stats["art"].Text, card.Fields["link"].IsNull);
        Print(view.Values[1].Value.Items[1].Text, view.Values[2].Value.Bool, view.Options[0].Args[0].Piece.Design);
        Print(string.Join(",", play.Legal()), play.Copy().Send("go0"), play.Send("nope"), play.Send("go0"));
        foreach (GameEvent happened in play.Events()) {
            if (happened is ChangedEvent changed) Print(changed.Name, changed.Value);
            else if (happened is RemovedEvent removed) Print(removed.Id, removed.From, removed.FromIndex);
            else if (happened is SaidEvent said) Print(said.Text);
        }
        Print(view);
        Print(Kernel.Load(play.Save()).Save());
        Print(Kernel.Load(play.Save()).Dropped().Count, play.Choose("random"), play.Done());
        try { play.Send("fail"); } catch (Fault fault) { Print(fault.Code, fault.Position, fault.Play == play, play.Done()); }

        PrintError(() => Kernel.Start("g", -1));
        PrintError(() => Kernel.Load(null));
        PrintError(() => card.Stats["art"].Int);
        PrintError(() => card.Stats["cost"].Text);
        PrintError(() => Kernel.Start().Send(null));
        Print(Kernel.Start().Send("go\ud800"));
        Print(Ashdsl._7UpSystem.Kernel.Start().Digest());
    }
}
