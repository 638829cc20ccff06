// Many runs on one state, for the harness. It is compiled beside Kernel.cs, in the kernel's namespace.
sealed class Lab {
    readonly Rules.State state = new Rules.State();

    internal Lab(object tunables) { Call("tune", tunables); }

    internal object Call(string name, params object[] args) => Rules.Call(state, name, args);

    internal Play Start(object entry, object seed, object test) {
        var play = new Play(state);
        play.Advance("start_play", entry, seed, test);
        return play;
    }

    internal Record Run(object study, long first, long last) {
        object number = Open(study);
        while (first <= last) {
            try {
                Call("play_runs", number, first, last);
                break;
            } catch (Fault fault) {
                first = (long)Call("note_fault", fault.Code, fault.Site) + 1;
            }
        }
        return Summary();
    }

    internal Record Replay(object study, object recordings, long run) {
        object number = Open(study);
        var misfits = new Row<object>();
        foreach (Row<object> recording in Rules.Items(recordings)) {
            try {
                object misfit = Call("replay_run", number, run++, recording[0], recording[1], recording[2]);
                if (misfit != null) misfits.Add(misfit);
            } catch (Fault fault) {
                Call("note_fault", fault.Code, fault.Site);
            }
        }
        Record summary = Summary();
        summary["misfits"] = misfits;
        return summary;
    }

    object Open(object study) {
        state.Histograms = new Dictionary<long, Dictionary<long, long>>();
        return Call("open_study", study);
    }

    Record Summary() {
        var summary = (Record)Call("summary");
        foreach (Row<object> row in Rules.Items(summary["slots"])) {
            Row<object> pairs = null;
            if (state.Histograms.TryGetValue((long)row[0], out var counts)) {
                var values = new List<long>(counts.Keys);
                values.Sort();
                pairs = new Row<object>();
                foreach (long value in values) pairs.Add(new Row<object> { value, counts[value] });
            }
            row.Add(pairs);
        }
        return summary;
    }
}

static partial class Rules {
    internal sealed partial class State {
        internal Dictionary<long, Dictionary<long, long>> Histograms;
    }

    static partial void Tabulate(State s, long slot, long value) {
        if (!s.Histograms.TryGetValue(slot, out var counts)) s.Histograms[slot] = counts = new Dictionary<long, long>();
        counts[value] = counts.TryGetValue(value, out long count) ? count + 1 : 1;
    }
}
