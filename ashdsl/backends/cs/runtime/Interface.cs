/// <summary>Starts and loads playthroughs. Wrong input throws <see cref="ArgumentException"/>.</summary>
public static class Kernel {
    /// <summary>A new playthrough.</summary>
    /// <param name="entry">A game, expedition or story; by default the spec's own entry.</param>
    /// <param name="seed">The same seed and commands give the same playthrough on every target.</param>
    /// <param name="tunables">Changes by full name, such as <c>["params.x"] = 3</c>.</param>
    public static Play Start(string entry = null, long seed = 1, IEnumerable<KeyValuePair<string, Value>> tunables = null) {
        var given = new Record();
        if (tunables != null) foreach (var pair in tunables) given[pair.Key] = pair.Value.Data;
        var play = new Play(new Rules.State());
        Rules.Call(play.state, "tune", given);
        play.Advance("start_play", entry, seed, null);
        return play;
    }

    /// <summary>The playthrough that <see cref="Play.Save"/> wrote, on any target.</summary>
    public static Play Load(string text) {
        var play = new Play(new Rules.State());
        try { play.Call("load", JsonText.Parse(text)); }
        catch (Fault fault) { throw new ArgumentException("the rules fault on this save: " + fault.Message); }
        return play;
    }
}

/// <summary>One playthrough. Use it from one thread at a time.</summary>
public sealed class Play {
    internal readonly Rules.State state;

    internal Play(Rules.State state) { this.state = state; }

    /// <summary>Whether it has ended, is blocked or has faulted.</summary>
    public bool Done() => (bool)Call("done");

    /// <summary>The commands that would be accepted.</summary>
    public IReadOnlyList<string> Legal() => Shown.ListOf(Call("legal"), word => (string)word);

    /// <summary>Plays a command. Gives null, or the name of the reason for rejecting it.</summary>
    public string Send(string command) => (string)Advance("send", command);

    /// <summary>The command that a policy would send now, or null. Give one policy, or one for each seat.</summary>
    public string Choose(params string[] policies) => (string)Advance("choose", new Row<object>(policies ?? new string[0]));

    /// <summary>The digest's text.</summary>
    public string Digest() => JsonText.Write(Call("digest"));

    /// <summary>Where it stands.</summary>
    public Status Status() => new Status(Standing());

    /// <summary>What a seat may know: by default the one to move, and with <c>"*"</c> what every seat does.</summary>
    public View View(string seat = null) {
        Record view = (Record)Call("view", seat), whole = Standing();
        foreach (string key in view.Keys) whole[key] = view[key];
        return new View(whole);
    }

    /// <summary>What the last command did, in order, as a seat may know it.</summary>
    public IReadOnlyList<GameEvent> Events(string seat = null) {
        Play twin = Copy();
        try { return Shown.ListOf(twin.Call("retell", seat), GameEvent.Of); }
        catch (Fault) { return Shown.ListOf(twin.Call("told"), GameEvent.Of); }
    }

    /// <summary>What the command is sure to do. An <see cref="UnsureEvent"/> ends it if there is more.</summary>
    public IReadOnlyList<GameEvent> Preview(string command) {
        Play twin = Copy();
        try { return Shown.ListOf(twin.Call("preview", command), GameEvent.Of); }
        catch (Fault) { /* It stopped at dice or a secret. */ }
        try { return Shown.ListOf(twin.Call("preview_so_far"), GameEvent.Of); }
        catch (Fault) { return Shown.ListOf(twin.Call("previewed"), GameEvent.Of); }
    }

    /// <summary>That design's own piece, as it now reads.</summary>
    public Piece Design(string name) => Shown.One(Copy().Call("design", name), data => new Piece(data));

    /// <summary>Every piece of that design in any zone, secrets included. None has an id.</summary>
    public IReadOnlyList<Piece> Copies(string name) => Shown.ListOf(Copy().Call("copies", name), data => new Piece((Record)data));

    /// <summary>What a seat may know of the move <c>words[0]</c>, which is yet to be sent. Null if it is not legal.</summary>
    public Recount Recount(IEnumerable<string> words, string seat = null) =>
        Shown.One(Copy().Call("recount", new Row<object>(new List<string>(words ?? new string[0]).ToArray()), seat), data => new Recount(data));

    /// <summary>The languages that it has translations for, such as <c>pt-BR</c>.</summary>
    public IReadOnlyList<string> Languages() => Shown.ListOf(Call("languages"), tag => (string)tag);

    /// <summary>Gives texts in that language from now on; with null, as the spec has them.</summary>
    public void Speak(string language = null) => Call("speak", language);

    /// <summary>A name, such as a zone's, in that language; or the name itself if it has no translation.</summary>
    public string Translate(string name) => (string)Call("translate", name);

    /// <summary>What the policies remember, which a save leaves out: their dice, and their places in scripts.</summary>
    public string Memory() => JsonText.Write(Call("memory"));

    /// <summary>Sets what the policies remember, from a text that <see cref="Memory"/> gave.</summary>
    public void Remember(string text) => Call("remember", JsonText.Parse(text, "the memory"));

    /// <summary>An independent playthrough in the same state.</summary>
    public Play Copy() {
        var twin = new Play(Rules.WithTunablesOf(state));
        twin.Call("restore", Call("snapshot"));
        return twin;
    }

    /// <summary>JSON text for <see cref="Kernel.Load"/>. It holds every seat's secrets.</summary>
    public string Save() => JsonText.Write(Call("save"));

    /// <summary>The names of what the loaded save had, and this spec has no place for.</summary>
    public IReadOnlyList<string> Dropped() => Shown.ListOf(Call("dropped"), name => (string)name);

    Record Standing() {
        try { return (Record)Call("status", true); } catch (Fault) { return (Record)Call("status", false); }
    }

    internal object Call(string name, params object[] args) => Run(name, false, args);
    // A fault in this ends the playthrough.
    internal object Advance(string name, params object[] args) => Run(name, true, args);

    object Run(string name, bool isFatal, object[] args) {
        try {
            return Rules.Call(state, name, args);
        } catch (Fault fault) {
            if (isFatal) Rules.Call(state, "stop_at_fault", fault.Code, fault.Position, fault.Site);
            fault.Play = this;
            throw;
        }
    }
}

/// <summary>The rules did something that has no meaning, such as dividing by zero.</summary>
public sealed class Fault : Exception {
    internal Fault(string code, string site) { Code = code; Site = site; }

    /// <summary>Such as <c>overflow</c>.</summary>
    public string Code { get; }
    /// <summary>Such as <c>file.ash:12</c>.</summary>
    public string Position => Rules.PositionOf(Site);
    /// <summary>The playthrough. A fault in <c>Start</c>, <c>Send</c> or <c>Choose</c> has ended it.</summary>
    public Play Play { get; internal set; }
    /// <summary>The position and the code.</summary>
    public override string Message => Position + ": fault[" + Code + "]";
    internal string Site { get; }
}

/// <summary>A stat, field or tunable. Reading it as what it is not throws <see cref="InvalidCastException"/>.</summary>
public struct Value : IEquatable<Value> {
    internal readonly object Data;

    internal Value(object data) { Data = data; }

    /// <summary>Whether it is none, or a secret.</summary>
    public bool IsNull => Data == null;
    /// <summary>The number.</summary>
    public long Int => Data is long ? (long)Data : throw new InvalidCastException(this + " is not an int");
    /// <summary>The flag.</summary>
    public bool Bool => Data is bool ? (bool)Data : throw new InvalidCastException(this + " is not a bool");
    /// <summary>A text, or the name of a design, a seat or an enum's member; or null.</summary>
    public string Text => Data == null || Data is string ? (string)Data : throw new InvalidCastException(this + " is not a text");
    /// <summary>An array's elements, by its first index; or null.</summary>
    public IReadOnlyList<Value> Items => Shown.ListOf(Data, item => new Value(item));

    /// <summary>A number.</summary>
    public static implicit operator Value(long number) => new Value(number);
    /// <summary>A flag.</summary>
    public static implicit operator Value(bool flag) => new Value(flag);
    /// <summary>A text or a name.</summary>
    public static implicit operator Value(string text) => new Value(text);
    /// <summary>Whether the two hold the same.</summary>
    public bool Equals(Value other) => JsonText.Write(Data) == JsonText.Write(other.Data);
    /// <summary>Whether the two hold the same.</summary>
    public override bool Equals(object other) => other is Value && Equals((Value)other);
    /// <summary>The same for values that hold the same.</summary>
    public override int GetHashCode() => JsonText.Write(Data).GetHashCode();
    /// <summary>A text as it is, and anything else as JSON.</summary>
    public override string ToString() => Rules.Text(Data);
}

/// <summary>A status, view or event, or a part of one. It does not change when the playthrough goes on.</summary>
public abstract class Shown {
    internal readonly Record Data;

    internal Shown(Record data) { Data = data; }

    /// <summary>It as JSON, as the other targets give it.</summary>
    public override string ToString() => JsonText.Write(Data);

    internal static T One<T>(object data, Func<Record, T> read) where T : class => data == null ? null : read((Record)data);

    internal static IReadOnlyList<T> ListOf<T>(object data, Func<object, T> read) {
        if (data == null) return null;
        var list = new List<T>();
        foreach (object item in (Row<object>)data) list.Add(read(item));
        return list;
    }

    internal static IReadOnlyDictionary<string, T> MapOf<T>(object data, Func<object, T> read) {
        if (data == null) return null;
        var map = new Dictionary<string, T>();
        foreach (string key in ((Record)data).Keys) map[key] = read(((Record)data)[key]);
        return map;
    }
}
