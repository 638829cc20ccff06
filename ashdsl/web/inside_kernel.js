// Runs inside the kernel, where its tables are, since only the kernel can work out a formula.

/** What a tunable comes to in a Lab, as `start` would take it. */
function $tunable({ _state: s }, name) {
  const plain = (holder, attribute, coding) => {
    const value = holder[attribute];
    return pieceKind(coding) === null ? (NAMES[coding]?.[value] ?? value) : (value?.design.name ?? null);
  };
  const param = PARAMS.find((row) => row[0] === name);
  if (param) return plain(s.params, ...param.slice(1));
  const [owner, member] = name.split(".");
  const [kind] = DESIGNS.find(([, design]) => design === owner);
  const [, isStat, , attribute, coding] = MEMBERS.find((row) => row[0] === kind && row[2] === member);
  const piece = ownPiece(s, kind, owner, owner);
  return plain(isStat ? piece.design : piece, attribute, coding);
}
