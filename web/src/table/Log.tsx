import { useMemo } from "preact/hooks";
import { useSite } from "../app/site";
import type { LogLine } from "../protocol";
import { Icon } from "../ui/Icon";
import { scrolling } from "../ui/scrolling";
import type { Show } from "./show";
import { useWhileNew } from "./time";

export function Log({ show: { log, frame, scene } }: { show: Show }) {
  const { colours } = useSite();
  const colourOf = ({ data }: LogLine) =>
    colours[frame.seats[Number(data.seat ?? -1)]?.colour ?? ""];
  const lines = useMemo(
    () =>
      log
        // A scene tells its own line, and may be keeping it in suspense.
        .filter(({ id, line }) => line.text && id !== scene?.entry.id)
        .map(({ id, line }) => (
          <li key={id} class={`log-${line.kind}`} style={{ borderColor: colourOf(line) }}>
            <Line line={line} />
          </li>
        )),
    [log, scene],
  );
  return (
    <section class="log" {...scrolling("Log")}>
      <ol>{lines}</ol>
    </section>
  );
}

/** The latest line, over the board for a moment: on a phone the log is far down the page. */
export function Ticker({ show: { log, scene } }: { show: Show }) {
  const latest = log.findLast(({ line }) => line.text && line.kind !== "graded");
  const entry = useWhileNew(latest, latest?.line.kind === "chat" ? 7 : 3);
  if (!entry || scene) return null;
  return (
    <p class="ticker" aria-hidden="true">
      <Line line={entry.line} />
    </p>
  );
}

function Line({ line }: { line: LogLine }) {
  if (line.kind !== "chat") return line.text;
  const { name, team, space } = line.data;
  return (
    <>
      <strong>{String(name)}:</strong> {Boolean(space) && <Icon name="pin" />}
      <bdi>{line.text}</bdi>
      {Boolean(team) && <span class="tag">Team</span>}
    </>
  );
}
