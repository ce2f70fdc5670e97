import { expect, test, vi } from "vitest";
import { editCurriculum } from "../lobby/changes";
import type { Arrange, Command } from "../protocol";
import { frameWith } from "../testing/frames";
import { ChangeQueue } from "./ChangeQueue";

/** A table whose socket brings nothing new until `push`. */
function slowTable() {
  const table = { frame: frameWith(), pushed: frameWith(), fetches: 0 };
  const queue = new ChangeQueue({
    pushed: () => table.pushed,
    fetch: async () => {
      table.fetches++;
      return table.frame;
    },
  });
  const send = async (command: Command) => {
    const curriculum = (command as Arrange).curriculum ?? undefined;
    if (curriculum?.topics.includes("nonsense")) throw new Error("No such topic.");
    table.frame = frameWith({}, { curriculum });
    return table.frame;
  };
  return {
    table,
    queue,
    add: (topic: string) =>
      queue.add(
        editCurriculum(({ topics }) => ({ topics: [...topics, topic] })),
        send,
      ),
    push: () => (table.pushed = table.frame),
    topics: () => table.frame.table.curriculum.topics,
  };
}

test("changes made before the first is answered add up", async () => {
  const { add, topics } = slowTable();
  await Promise.all(["flags", "rivers", "capitals"].map(add));
  expect(topics()).toEqual(["flags", "rivers", "capitals"]);
});

test("a socket that has caught up saves a request", async () => {
  const { add, push, table, topics } = slowTable();
  await add("flags");
  push();
  await add("rivers");
  expect([topics(), table.fetches]).toEqual([["flags", "rivers"], 0]);
});

test("a change after joining does not start from the table as it was before", async () => {
  const { add, push, queue, table, topics } = slowTable();
  await add("flags");
  push();
  table.frame = frameWith({}, { curriculum: { topics: ["seas"], built_in: true } });
  queue.expectNews();
  await add("rivers");
  expect(topics()).toEqual(["seas", "rivers"]);
});

test("what another device changed meanwhile is kept", async () => {
  const { add, table, topics } = slowTable();
  await add("flags");
  table.frame = frameWith({}, { curriculum: { built_in: true, topics: ["flags", "seas"] } });
  await add("rivers");
  expect(topics()).toEqual(["flags", "seas", "rivers"]);
});

test("a refusal reaches its caller and holds nothing up", async () => {
  const { add, topics } = slowTable();
  const [refused, next] = [add("nonsense"), add("flags")];
  await expect(refused).rejects.toThrow("No such topic.");
  await next;
  expect(topics()).toEqual(["flags"]);
});

test("a change that no longer applies sends nothing", async () => {
  const sending = () => Promise.reject(new Error("Sent."));
  await expect(slowTable().queue.add(() => undefined, sending)).resolves.toBeUndefined();
});

test("a second tap on Start finds the game started, though the socket has yet to say so", async () => {
  const [lobby, started] = [frameWith({ status: "lobby" }), frameWith()];
  const queue = new ChangeQueue({ pushed: () => lobby, fetch: async () => started });
  const send = vi.fn(async () => started);
  const start = () =>
    queue.add(({ status }) => (status === "lobby" ? { do: "start" } : undefined), send);
  await Promise.all([start(), start()]);
  expect(send).toHaveBeenCalledOnce();
});
