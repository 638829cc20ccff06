// JSON text. A value is null, a bool, a long, a string, a Row or a Record; any other number is a double.
sealed class JsonText {
    const string Plain = "\"\\\b\f\n\r\t/", Escaped = "\"\\bfnrt/";
    const int Deepest = 200;
    string text;
    int at;

    internal static string Write(object value) => Write(value, new StringBuilder()).ToString();

    static StringBuilder Write(object value, StringBuilder to) {
        int count = 0;
        if (value is Record record) {
            to.Append('{');
            foreach (string key in record.Keys) Write(record[key], Write(key, to.Append(count++ > 0 ? "," : "")).Append(':'));
            return to.Append('}');
        }
        if (value is Row<object> list) {
            to.Append('[');
            foreach (object item in list) Write(item, to.Append(count++ > 0 ? "," : ""));
            return to.Append(']');
        }
        if (value == null || value is bool) return to.Append(value == null ? "null" : (bool)value ? "true" : "false");
        if (!(value is string)) return to.Append(Convert.ToString(value, CultureInfo.InvariantCulture));
        to.Append('"');
        foreach (char letter in (string)value) {
            if (letter >= ' ' && letter != '"' && letter != '\\') to.Append(letter);
            else to.Append('\\').Append(Plain.IndexOf(letter) < 0 ? "u" + ((int)letter).ToString("x4") : Escaped.Substring(Plain.IndexOf(letter), 1));
        }
        return to.Append('"');
    }

    internal static object Parse(string text, string what) {
        try { return Parse(text); } catch (ArgumentException) { throw new ArgumentException(what + " is not JSON text"); }
    }

    internal static object Parse(string text) {
        Need(text != null);
        var reader = new JsonText { text = text + "\0", at = text.Length > 0 && text[0] == '\ufeff' ? 1 : 0 };
        object value = reader.Read(0);
        Need(reader.Skip("\0") && reader.at > text.Length);
        return value;
    }

    static void Need(bool holds) { if (!holds) throw new ArgumentException("the save is not JSON text"); }

    bool Skip(string word) {
        while (" \t\r\n".IndexOf(text[at]) >= 0) at++;
        if (text[at] != word[0] || string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
        at += word.Length;
        return true;
    }

    object Read(int depth) {
        Need(depth < Deepest);
        if (Skip("\"")) return ReadText();
        if (Skip("[")) {
            var list = new Row<object>();
            while (!Skip("]")) { Need(list.Size == 0 || Skip(",")); list.Add(Read(depth + 1)); }
            return list;
        }
        if (!Skip("{")) return Skip("null") ? null : Skip("true") ? true : Skip("false") ? false : ReadNumber();
        var record = new Record();
        while (!Skip("}")) {
            Need((record.Keys.Size == 0 || Skip(",")) && Skip("\""));
            string key = ReadText();
            Need(Skip(":"));
            record[key] = Read(depth + 1);
        }
        return record;
    }

    bool Next(string letters) => letters.IndexOf(text[at]) >= 0 && ++at > 0;

    void Digits() { Need(Next("0123456789")); while (Next("0123456789")) { } }

    object ReadNumber() {
        int start = at;
        Next("-");
        if (!Next("0")) Digits();
        if (Next(".")) Digits();
        if (Next("eE")) { Next("+-"); Digits(); }
        if (!double.TryParse(text.Substring(start, at - start), NumberStyles.Float, CultureInfo.InvariantCulture, out double number)) return double.NaN;
        return Math.Abs(number) < (1L << 53) && number == Math.Floor(number) ? (long)number : (object)number;
    }

    string ReadText() {
        var read = new StringBuilder();
        for (bool isHalf = false; ; ) {
            char letter = text[at++];
            Need(letter >= ' ');
            if (letter == '"' && !isHalf) return read.ToString();
            if (letter == '\\' && Next("u")) {
                for (int digit = 0; digit < 4; digit++) Need(Next("0123456789abcdefABCDEF"));
                letter = (char)Convert.ToInt32(text.Substring(at - 4, 4), 16);
            } else if (letter == '\\') {
                Need(Next(Escaped));
                letter = Plain[Escaped.IndexOf(text[at - 1])];
            }
            // Half a surrogate pair is no text.
            Need(char.IsLowSurrogate(letter) == isHalf);
            isHalf = char.IsHighSurrogate(letter);
            read.Append(letter);
        }
    }
}
