/** The little of a browser that the plain modules touch, with a clock that tests move. */

import { afterEach, beforeEach, vi } from "vitest";
import { FakeSocket } from "./FakeSocket";

const page = new EventTarget();
const storage = { getItem: () => null, setItem: () => {} };

vi.stubGlobal("window", { localStorage: storage, sessionStorage: storage });
vi.stubGlobal("document", Object.assign(new EventTarget(), { baseURI: "http://localhost/" }));
vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
vi.stubGlobal("dispatchEvent", page.dispatchEvent.bind(page));
vi.stubGlobal("matchMedia", () => ({ matches: false }));
vi.stubGlobal("WebSocket", FakeSocket);

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(globalThis, "fetch").mockRejectedValue(new TypeError("Unit tests have no network."));
  Object.assign(document, { hidden: false });
  FakeSocket.all = [];
});

afterEach(() => {
  vi.clearAllTimers();
});
