import { useMemo } from "preact/hooks";
import { useSite } from "../app/site";
import type { LogLine } from "../protocol";
import { Icon } from "../ui/Icon";
import { scrolling } from "../ui/scrolling";
import type { Show } from "./show";

export function Log({ show: { log, frame } }: { show: Show }) {
  const { colours } = useSite();
  const colourOf = ({ data }: LogLine) =>
    colours[frame.seats[Number(data.seat ?? -1)]?.colour ?? ""];
  const lines = useMemo(
    () =>
      log
        .filter(({ line }) => line.text)
        .map(({ id, line }) => (
          <li key={id} class={`log-${line.kind}`} style={{ borderColor: colourOf(line) }}>
            {line.kind === "chat" ? <Saying line={line} /> : line.text}
          </li>
        )),
    [log],
  );
  return (
    <section class="log" {...scrolling("Log")}>
      <ol>{lines}</ol>
    </section>
  );
}

function Saying({ line }: { line: LogLine }) {
  const { name, team, space } = line.data;
  return (
    <>
      <strong>{String(name)}:</strong> {Boolean(space) && <Icon name="pin" />}
      <bdi>{line.text}</bdi>
      {Boolean(team) && <span class="tag">Team</span>}
    </>
  );
}
