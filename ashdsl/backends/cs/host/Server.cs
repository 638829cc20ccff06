// Serves the kernel as harness/proxy.py describes. It goes through the typed interface, so parity checks that too.
static class Server {
    static readonly Dictionary<long, object> Held = new Dictionary<long, object> { [0] = null };
    static long handles;

    internal static void Run() {
        var input = new global::System.IO.StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        var output = new global::System.IO.StreamWriter(Console.OpenStandardOutput());
        for (string line; (line = input.ReadLine()) != null; output.Flush()) output.Write(JsonText.Write(Reply(line)) + "\n");
    }

    static Record Reply(string line) {
        try {
            var request = (Record)JsonText.Parse(line);
            foreach (long handle in Rules.Items(request["dropped"])) Held.Remove(handle);
            var args = Rules.Items(request["args"]);
            long given = args.Size;
            while (args.Size < 3) args.Add(null);
            string member = (string)request["member"];
            if (member == "start" && given < 2) args[1] = 1L;
            object owner = Held[(long)request["handle"]];
            object result = owner is Play play ? Ask(play, member, args) : owner is Lab lab ? Ask(lab, member, args) : Ask(member, args);
            return result is Play || result is Lab ? new Record { ["handle"] = Hold(result) } : new Record { ["value"] = Plain(result) };
        } catch (Fault fault) {
            return new Record { ["fault"] = new Row<object> { fault.Code, fault.Position, fault.Site }, ["handle"] = Hold(fault.Play) };
        } catch (Exception error) {
            bool isRefusal = error.GetType() == typeof(ArgumentException);
            return isRefusal ? new Record { ["refused"] = error.Message } : new Record { ["crash"] = error.ToString() };
        }
    }

    static object Hold(object held) {
        if (held == null) return null;
        Held[++handles] = held;
        return handles;
    }

    static object Ask(string member, Row<object> args) {
        if (member == "Lab") return new Lab(args[0]);
        if (member == "load") return Kernel.Load(args[0] as string);
        // What C# would not let a caller pass is for the kernel to refuse.
        if (!(args[1] is long seed)) return new Lab(args[2]).Start(args[0], args[1], null);
        return Kernel.Start((string)args[0], seed, Shown.MapOf(args[2], value => new Value(value)));
    }

    static object Ask(Lab lab, string member, Row<object> args) {
        switch (member) {
            case "start": return lab.Start(args[0], args[1], args[2]);
            case "run": return lab.Run(args[0], (long)args[1], (long)args[2]);
            case "replay": return lab.Replay(args[0], args[1], (long)args[2]);
            default: return lab.Call(member, args[0]);
        }
    }

    static object Ask(Play play, string member, Row<object> args) {
        switch (member) {
            case "done": return play.Done();
            case "legal": return play.Legal();
            case "send": return play.Send(args[0] as string);
            case "choose": return args[0] is string policy ? play.Choose(policy) : play.Choose(new List<string>(Shown.ListOf(args[0], name => (string)name)).ToArray());
            case "digest": return play.Digest();
            case "status": return play.Status();
            case "view": return play.View((string)args[0]);
            case "events": return play.Events((string)args[0]);
            case "copy": return play.Copy();
            case "save": return play.Save();
            case "dropped": return play.Dropped();
            case "preview": return play.Preview(args[0] as string);
            case "design": return play.Design(args[0] as string);
            case "copies": return play.Copies(args[0] as string);
            case "languages": return play.Languages();
            case "speak": play.Speak((string)args[0]); return null;
            case "translate": return play.Translate(args[0] as string);
            case "memory": return play.Memory();
            case "remember": play.Remember(args[0] as string); return null;
            case "recount": return play.Recount(Shown.ListOf(args[0], word => (string)word), (string)args[1]);
            case "_call": return play.Call((string)args[0]);
            default: return play.Call(member, args[0]);
        }
    }

    // The kernel's data says which keys there are, and the typed classes must have a property for each.
    static object Plain(object typed) {
        if (typed is Value value) return value.Data is Row<object> ? Plain(value.Items) : value.Data;
        if (typed is int number) return (long)number;
        var record = new Record();
        if (typed is Shown shown) {
            foreach (string key in shown.Data.Keys) {
                var property = typed.GetType().GetProperty(char.ToUpperInvariant(key[0]) + key.Substring(1));
                if (property == null) throw new MissingMemberException(typed.GetType().Name, key);
                record[key] = Plain(property.GetValue(typed));
            }
            return record;
        }
        if (typed is global::System.Collections.IDictionary map) {
            foreach (string key in map.Keys) record[key] = Plain(map[key]);
            return record;
        }
        if (!(typed is global::System.Collections.IList items)) return typed;
        var list = new Row<object>();
        foreach (object item in items) list.Add(Plain(item));
        return list;
    }
}
