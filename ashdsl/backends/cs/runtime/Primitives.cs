// The primitives that are no single expression.
static partial class Rules {
    const MethodImplOptions Inline = MethodImplOptions.AggressiveInlining;

    [MethodImpl(Inline)]
    static long Checked(long value, string site) =>
        unchecked((ulong)(value + MAX_INT)) <= 2 * MAX_INT ? value : throw new Fault("overflow", site);

    // The doubles' product cannot wrap, and is rounded only when it is far beyond the limit.
    [MethodImpl(Inline)]
    static long Multiply(long a, long b, string site) =>
        Math.Abs((double)a * b) <= MAX_INT ? a * b : throw new Fault("overflow", site);

    [MethodImpl(Inline)]
    static long Divisor(long value, string site) => value != 0 ? value : throw new Fault("divisionByZero", site);

    [MethodImpl(Inline)]
    static T Present<T>(T piece, string site) where T : class => piece ?? throw new Fault("nonePiece", site);

    [MethodImpl(Inline)]
    static T PieceAt<T>(Row<T> zone, long index, string site) =>
        index >= 0 && index < zone.Size ? zone[index] : throw new Fault("badIndex", site);

    static long Min(long a, long b) => a < b ? a : b;
    static long Max(long a, long b) => a > b ? a : b;
    static uint Lehmer(uint x) => (uint)(x * 48271UL % 2147483647);
    static void Ignore<T>(T value) { }
    static object Table(string json) => JsonText.Parse(json.Replace('\'', '"'));
    internal static Row<object> Items(object list) => (Row<object>)list;
    static object Item(object record, string key) => ((Record)record)[key];
    static void Put(object record, string key, object value) => ((Record)record)[key] = value;
    static object Keys(object record) => ((Record)record).Keys.Copy();
    static string Text(long number) => number.ToString(CultureInfo.InvariantCulture);
    internal static string Text(object value) => value as string ?? JsonText.Write(value);

    // Only studies call it, and ashdsl supplies it to them.
    static partial void Tabulate(State s, long slot, long value);

    static long Shape(object value) =>
        value == null ? 0 : value is bool ? 1 : value is long ? 2 : value is string ? 3 : value is Row<object> ? 4 : value is Record ? 5 : 6;

    static long Position<T>(Row<T> zone, T piece) where T : class {
        long at = 0;
        while (zone[at] != piece) at++;
        return at;
    }

    static long Find(object list, object value) {
        for (long at = 0; at < Items(list).Size; at++) if (Equals(Items(list)[at], value)) return at;
        return -1;
    }

    static long Length(string text) {
        long count = 0;
        foreach (char unit in text) if (!char.IsLowSurrogate(unit)) count++;
        return count;
    }

    static object Letters(string text) {
        var letters = new Row<object>();
        for (int at = 0; at < text.Length; at++) letters.Add(char.IsSurrogatePair(text, at) ? text.Substring(at++, 2) : text.Substring(at, 1));
        return letters;
    }

    internal static string PositionOf(string site) {
        foreach (string file in ((Record)Sites.Value).Keys) {
            long line = 0;
            foreach (Row<object> row in Items(Item(Sites.Value, file))) {
                line += (long)row[0];
                if (Find(row, site) >= 0) return file + ":" + Text(line);
            }
        }
        return null;
    }
}

// A list that a long can index. It never shrinks, so a state that is reused allocates little.
sealed class Row<T> : global::System.Collections.IEnumerable {
    // A store into an array of structs needs no test of the element's class.
    struct Cell { internal T Item; }

    Cell[] cells = new Cell[4];
    internal long Size;

    internal Row() { }
    internal Row(T[] items) { foreach (T item in items) Add(item); }

    internal T this[long at] { get { return cells[at].Item; } set { cells[at].Item = value; } }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal void Add(T item) {
        if (Size == cells.Length) Array.Resize(ref cells, 2 * cells.Length);
        cells[Size++].Item = item;
    }

    internal void Prepend(T item) {
        Add(item);
        Array.Copy(cells, 0, cells, 1, (int)Size - 1);
        cells[0].Item = item;
    }

    internal T Take(long at) {
        T item = cells[at].Item;
        Array.Copy(cells, (int)at + 1, cells, (int)at, (int)(--Size - at));
        return item;
    }

    internal void Extend(Row<T> other) { foreach (T item in other) Add(item); }
    internal Row<T> Copy() { var copy = new Row<T>(); copy.Extend(this); return copy; }
    public Walk GetEnumerator() => new Walk { Row = this, At = -1 };
    // Only so that a row can be written with braces.
    global::System.Collections.IEnumerator global::System.Collections.IEnumerable.GetEnumerator() { throw new NotSupportedException(); }

    internal struct Walk {
        internal Row<T> Row;
        internal long At;
        public T Current => Row.cells[At].Item;
        public bool MoveNext() => ++At < Row.Size;
    }
}

// A JSON object, whose keys keep their order.
sealed class Record {
    internal readonly Row<object> Keys = new Row<object>();
    readonly Dictionary<string, object> values = new Dictionary<string, object>();

    internal object this[string key] {
        get { return values.TryGetValue(key, out object value) ? value : null; }
        set { values[key] = value; if (values.Count > Keys.Size) Keys.Add(key); }
    }
}
