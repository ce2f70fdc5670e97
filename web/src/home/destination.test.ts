import { expect, test } from "vitest";
import { destinationOf } from "./destination";

test.each([
  ["abc 234", "t/ABC234"],
  [" abc-2345\n", "c/ABC2345"],
  ["https://games.example/t/ABC234", "t/ABC234"],
  ["192.168.1.5:8000/t/abc234/", "t/ABC234"],
  ["HTTP://HOST/T/ABC234/TV", "t/ABC234/tv"],
  ["http://host/t/caseboard/t/ABC234?shared", "t/ABC234"],
  ["http://host/t/ABC234?utm=chat#token=a-B_9", "t/ABC234#token=a-B_9"],
  ["http://host/t/ABC234/replay#step=4&as=1", "t/ABC234/replay#step=4&as=1"],
  ["http://host/c/ABC2345/teacher#token=xY", "c/ABC2345/teacher#token=xY"],
  ["Come and play (http://host/c/ABC2345). Bring snacks!", "c/ABC2345"],
])("%j leads to %s", (typed, path) => expect(destinationOf(typed)).toBe(path));

test.each(["", " - ", "http://host/", "http://host/t/", "../api", "100%", "é/ü"])(
  "%j leads nowhere",
  (typed) => expect(destinationOf(typed)).toBeNull(),
);
