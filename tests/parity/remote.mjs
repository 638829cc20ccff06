// Lets a test call a kernel's members: a line of JSON in, a line out. See remote.py.
import { createInterface } from "node:readline";

const objects = new Map();
let handles = 0;

function keep(object) {
  objects.set(++handles, object);
  return handles;
}

// JSON would hide these, or turn them into null.
function strict(key, value) {
  if (value === undefined) throw new TypeError(`${key} is undefined`);
  if (typeof value === "number" && (!Number.isSafeInteger(value) || Object.is(value, -0))) {
    throw new TypeError(`${key} is ${Object.is(value, -0) ? "-0" : value}`);
  }
  return value;
}

async function answer({ source, handle, member, args, dropped }) {
  dropped.forEach((each) => objects.delete(each));
  if (source) {
    const url = `data:text/javascript;base64,${Buffer.from(source).toString("base64")}`;
    return { handle: keep(await import(url)) };
  }
  const owner = objects.get(handle);
  if (member === "Lab") return { handle: keep(new owner.Lab(...args)) };
  const given = owner[member](...args);
  const value = ["remember", "speak"].includes(member) ? null : given;
  return ["start", "load", "copy"].includes(member) ? { handle: keep(value) } : { value };
}

for await (const line of createInterface({ input: process.stdin })) {
  let reply;
  try {
    reply = JSON.stringify(await answer(JSON.parse(line)), strict);
  } catch (error) {
    const trace = String(error.stack).replace(/data:text\/javascript;base64,[\w+/=]*/g, "kernel.js");
    if (error.position) {
      reply = { fault: [error.code, error.position, error.site], handle: error.play ? keep(error.play) : null };
    } else if (error instanceof RangeError && !/call stack|Invalid (typed )?(array|string)/.test(error.message)) {
      reply = { refused: error.message };
    } else {
      reply = { crash: trace };
    }
    reply = JSON.stringify(reply);
  }
  process.stdout.write(`${reply}\n`);
}
